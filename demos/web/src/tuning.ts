// The panel that changes a character while it walks, and writes its settings as code.
import GUI from "lil-gui";
import { CharacterParams, LocomotionParams, type Character } from "surefoot";
import { complain, element, label, reasonOf, setText } from "./page.ts";

type Fields = Record<string, unknown>;

const presets = {
  "Every move": () => LocomotionParams.everyMove(),
  Plain: () => new LocomotionParams(),
  Shooter: () => LocomotionParams.shooter(),
  "Third person": () => LocomotionParams.thirdPerson(),
  Platformer: () => LocomotionParams.platformer(),
  Quake: () => LocomotionParams.quake(),
};

/** The least, the most and the step of each slider. */
type Sliders<T> = Partial<Record<keyof T, [number, number, number]>>;

const feelSliders: Sliders<LocomotionParams> = {
  speed: [0, 15, 0.1],
  sprintSpeed: [0, 25, 0.1],
  acceleration: [1, 150, 1],
  braking: [1, 150, 1],
  airControl: [0, 1, 0.01],
  gravity: [1, 60, 0.1],
  jumpHeight: [0, 5, 0.05],
  airJumps: [0, 5, 1],
  coyoteTime: [0, 0.5, 0.01],
};

const bodySliders: Sliders<CharacterParams> = {
  radius: [0.15, 0.6, 0.01],
  height: [1.2, 3, 0.05],
  stepHeight: [0, 1, 0.01],
  maxSlope: [0, 1.5, 0.01],
  mass: [10, 500, 1],
  pushForce: [0, 5000, 10],
};

/** The shortest decimal that gives the same 32-bit float. */
function shortest(value: number): number {
  for (let digits = 1; digits < 9; digits++) {
    const rounded = Number(value.toPrecision(digits));
    if (Math.fround(rounded) === value) return rounded;
  }
  return value;
}

/** Each field that is not at its default, as code. */
function changes(params: object): string[] {
  const defaults = new (params.constructor as new () => Fields)();
  return Object.entries(params as Fields).flatMap(([name, value]) => {
    if (value === defaults[name]) return [];
    if (typeof value === "number") return `${name}: ${shortest(value)}`;
    if (typeof value === "bigint") return `${name}: ${value}n`;
    if (typeof value !== "object" || value === null) return `${name}: ${JSON.stringify(value)}`;
    const inner = changes(value).join(", ");
    return inner ? `${name}: { ${inner} }` : defaults[name] ? [] : `${name}: {}`;
  });
}

function codeOf(character: Character): string {
  const literal = (params: object) => {
    const lines = changes(params).map((line) => `  ${line},\n`);
    return lines.length > 0 ? `{\n${lines.join("")}}` : "{}";
  };
  const [body, feel] = [literal(character.getParams()), literal(character.getLocomotion())];
  return `const hero = new Character({ x: 0, y: 0, z: 0 }, ${body}, ${feel});\n`;
}

async function copyCode(character: Character): Promise<void> {
  const code = codeOf(character);
  setText("listing", code);
  setText("copied", "Select this and copy it.");
  (element("code") as HTMLDialogElement).showModal();
  await navigator.clipboard.writeText(code);
  setText("copied", "Copied to the clipboard.");
}

/** Controls read and write the character itself, so one whose value is refused springs back. */
function live(read: () => object, write: (change: Fields) => void): Fields {
  return new Proxy(
    {},
    {
      get(_, name: string) {
        const value = (read() as Fields)[name];
        return typeof value === "number" ? shortest(value) : value;
      },
      set(_, name: string, value: unknown) {
        try {
          write({ [name]: value });
          complain();
        } catch (error) {
          complain(reasonOf(error));
        }
        return true;
      },
    },
  );
}

function addSliders(folder: GUI, fields: Fields, sliders: Sliders<Fields>): void {
  for (const [name, range] of Object.entries(sliders))
    folder.add(fields, name, ...(range ?? [])).name(label(name));
}

// A folder for each move that the header has: a switch, and its own fields while it is on.
function addMove(moves: GUI, character: Character, move: string): () => void {
  const read = () => (character.getLocomotion() as unknown as Fields)[move] as object | null;
  const write = (value: object | null) => {
    character.setLocomotion({ [move]: value });
  };
  let details: GUI | undefined;
  const folder = moves.addFolder(label(move)).close();
  const refresh = () => {
    details?.destroy();
    const params = read();
    folder.title(`${label(move)}${params ? "" : " (off)"}`);
    details = params ? folder.addFolder("Settings") : undefined;
    const fields = live(() => read() ?? {}, write);
    for (const [name, value] of Object.entries(params ?? {}))
      if (typeof value === "number" || typeof value === "boolean")
        details?.add(fields, name).name(label(name));
  };
  const toggle = live(
    () => ({ On: read() !== null }),
    ({ On }) => {
      write(On ? {} : null);
    },
  );
  folder.add(toggle, "On").onChange(refresh);
  refresh();
  return refresh;
}

export function makeTuning(character: Character): GUI {
  const gui = new GUI({ container: element("tuning"), title: "Tuning" });
  const choice = gui.add({ Preset: "Every move" }, "Preset", Object.keys(presets));
  const copy = () => void copyCode(character).catch(() => undefined);
  gui.add({ copy }, "copy").name("Copy as code");

  const feel = live(() => character.getLocomotion(), character.setLocomotion.bind(character));
  const body = live(() => character.getParams(), character.setParams.bind(character));
  addSliders(gui.addFolder("Feel"), feel, feelSliders);
  addSliders(gui.addFolder("Body"), body, bodySliders);
  const moves = gui.addFolder("Moves").close();
  const refreshers = Object.entries(new LocomotionParams())
    .filter(([, value]) => value === null)
    .map(([move]) => addMove(moves, character, move));

  choice.onChange((name: string) => {
    character.setLocomotion(presets[name as keyof typeof presets]());
    for (const refresh of refreshers) refresh();
    for (const control of gui.controllersRecursive()) control.updateDisplay();
  });
  return gui;
}
