// The keyboard and mouse, a gamepad and a touch screen, as one stick and a few buttons.
import * as THREE from "three";
import { element, setText } from "./page.ts";

type Button = "jump" | "sprint" | "crouch" | "dash" | "fly" | "view" | "restart";
type Key = Button | "forward" | "back" | "left" | "right";

const keys: Partial<Record<string, Key>> = {
  KeyW: "forward",
  KeyS: "back",
  KeyA: "left",
  KeyD: "right",
  ArrowUp: "forward",
  ArrowDown: "back",
  ArrowLeft: "left",
  ArrowRight: "right",
  Space: "jump",
  ShiftLeft: "sprint",
  ShiftRight: "sprint",
  KeyC: "crouch",
  KeyQ: "dash",
  KeyF: "fly",
  KeyV: "view",
  KeyR: "restart",
};

/** Places in the standard layout of a gamepad. */
const padButtons = { jump: 0, crouch: 1, dash: 2, view: 3, fly: 6, sprint: 7, restart: 9 };
const deadZone = 0.18;

/** In radians, for a pixel of each kind of motion and for a second of full stick. */
const turnRates = { mouse: 0.0025, drag: 0.006, stick: 2.8 };

/** The touch stick's reach, in pixels. Further out than `sprintReach`, it sprints. */
const stickReach = 44;
const sprintReach = 70;

function useDevice(device: "keys" | "pad" | "touch"): void {
  if (document.body.dataset.device !== device) document.body.dataset.device = device;
}

export class Input {
  /** To the right and forward, of length 1 at most. */
  readonly stick = new THREE.Vector2();
  /** The turn to the right and down that the view has yet to make, in radians. */
  readonly look = new THREE.Vector2();

  private readonly held = new Set<Key>();
  private readonly padHeld = new Set<Key>();
  /** Presses that nothing has read, so that a tap between two ticks is not lost. */
  private readonly tapped = new Set<Key>();
  private readonly touchStick = new THREE.Vector2();

  constructor(canvas: HTMLElement) {
    if (matchMedia("(pointer: coarse)").matches) useDevice("touch");
    this.listenToKeys();
    this.listenToPointer(canvas);
    this.listenToTouch();
  }

  isDown(key: Key): boolean {
    return this.wasPressed(key) || this.held.has(key) || this.padHeld.has(key);
  }

  wasPressed(key: Key): boolean {
    return this.tapped.delete(key);
  }

  /** Call it once a frame. */
  poll(dt: number): void {
    const axis = (more: Key, less: Key) => Number(this.isDown(more)) - Number(this.isDown(less));
    this.stick.set(axis("right", "left"), axis("forward", "back")).add(this.touchStick);
    // A page that is not served securely may have no gamepads at all.
    const pads = "getGamepads" in navigator ? navigator.getGamepads() : [];
    const pad = pads.find((one) => one?.mapping === "standard");
    if (pad) this.readPad(pad, dt);
    else this.padHeld.clear();
    this.stick.clampLength(0, 1);
  }

  private readPad({ axes, buttons }: Gamepad, dt: number): void {
    const tilt = (x: number, y: number) => {
      const length = Math.max(0, Math.hypot(x, y) - deadZone) / (1 - deadZone);
      if (length > 0) useDevice("pad");
      return new THREE.Vector2(x, y).setLength(length);
    };
    this.stick.add(tilt(axes[0], -axes[1]));
    this.look.addScaledVector(tilt(axes[2], axes[3]), turnRates.stick * dt);
    for (const [button, place] of Object.entries(padButtons) as [Button, number][]) {
      if (!buttons[place].pressed) this.padHeld.delete(button);
      else if (!this.padHeld.has(button)) {
        this.padHeld.add(button);
        this.tapped.add(button);
        useDevice("pad");
      }
    }
  }

  private press(key: Key): void {
    this.held.add(key);
    this.tapped.add(key);
  }

  private listenToKeys(): void {
    addEventListener("keydown", (event) => {
      const key = keys[event.code];
      const isTyping = (event.target as Element).matches(
        "input[type=text], input[type=number], dialog *",
      );
      if (!key || isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      // Or else the space bar would also press the button that was last clicked.
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
      useDevice("keys");
      if (!event.repeat) this.press(key);
    });
    addEventListener("keyup", ({ code }) => {
      if (keys[code]) this.held.delete(keys[code]);
    });
    addEventListener("blur", () => {
      this.held.clear();
    });
  }

  // A drag looks round too, for touch and for a page that may not lock the pointer.
  private listenToPointer(canvas: HTMLElement): void {
    const last = new THREE.Vector2();
    canvas.addEventListener("pointerdown", (event) => {
      last.set(event.clientX, event.clientY);
      if (event.pointerType !== "mouse") useDevice("touch");
      else Promise.resolve(canvas.requestPointerLock()).catch(() => undefined);
    });
    canvas.addEventListener("pointermove", (event) => {
      if (document.pointerLockElement) {
        this.look.x += event.movementX * turnRates.mouse;
        this.look.y += event.movementY * turnRates.mouse;
      } else if (event.buttons) {
        this.look.x += (event.clientX - last.x) * turnRates.drag;
        this.look.y += (event.clientY - last.y) * turnRates.drag;
      }
      last.set(event.clientX, event.clientY);
    });
    document.addEventListener("pointerlockchange", () => {
      setText("mouse", document.pointerLockElement ? "look; Esc frees it" : "click to look");
    });
  }

  // A touch stays with the element that it began on.
  private listenToTouch(): void {
    const follow = (target: HTMLElement, move: (event: PointerEvent) => void, end: () => void) => {
      for (const name of ["pointerdown", "pointermove"] as const)
        target.addEventListener(name, (event) => {
          if (event.buttons) move(event);
        });
      for (const name of ["pointerup", "pointercancel"]) target.addEventListener(name, end);
    };
    const tilt = (x: number, y: number) => {
      if (Math.hypot(x, y) > sprintReach) this.held.add("sprint");
      else this.held.delete("sprint");
      const at = this.touchStick.set(x, -y).divideScalar(stickReach).clampLength(0, 1);
      element("knob").style.translate = `${at.x * stickReach}px ${-at.y * stickReach}px`;
    };
    const stick = element("stick");
    const drag = ({ clientX, clientY }: PointerEvent) => {
      const { x, y, width, height } = stick.getBoundingClientRect();
      tilt(clientX - x - width / 2, clientY - y - height / 2);
    };
    follow(stick, drag, tilt.bind(null, 0, 0));
    for (const target of element("buttons").querySelectorAll("button")) {
      const button = target.dataset.button as Button;
      follow(target, this.press.bind(this, button), () => this.held.delete(button));
    }
  }
}
