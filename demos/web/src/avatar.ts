// A small robot, posed from what `Character.getAnimation` tells.
import type { AnimationInfo, MoveReport } from "surefoot";
import * as THREE from "three";
import { colours } from "./scenery.ts";

const { damp, euclideanModulo } = THREE.MathUtils;

/** The size that it is modelled at, in metres. */
const standing = 1.8;
const hips = 0.78;

/** How far it leans forward in each move, in radians. */
const leans: Partial<Record<AnimationInfo["mode"], number>> = {
  dash: 0.7,
  fly: 0.25,
  mantle: 0.4,
  slide: -0.9,
  swim: 0.5,
  vault: 0.6,
};

function capsule(color: number, radius: number, length: number, x = 0, y = 0, z = 0): THREE.Mesh {
  const paint = new THREE.MeshStandardMaterial({ color, roughness: 0.45 });
  const mesh = new THREE.Mesh(new THREE.CapsuleGeometry(radius, length, 6, 16), paint);
  mesh.position.set(x, y, z);
  mesh.castShadow = true;
  return mesh;
}

function limb(radius: number, length: number, x: number, y: number): THREE.Group {
  const joint = new THREE.Group();
  joint.position.set(x, y, 0);
  joint.add(capsule(colours.slate, radius, length, 0, -length / 2));
  return joint.add(capsule(0xffffff, radius * 1.25, 0.03, 0, -length));
}

export class Avatar {
  readonly root = new THREE.Group();
  private readonly trunk = new THREE.Group();
  private readonly arms = [limb(0.07, 0.48, 0.31, 0.5), limb(0.07, 0.48, -0.31, 0.5)];
  private readonly legs = [limb(0.095, 0.64, 0.13, 0), limb(0.095, 0.64, -0.13, 0)];
  private stride = 0;

  constructor() {
    const visor = capsule(0x14203a, 0.1, 0.14, 0, 0.83, 0.13);
    visor.rotation.z = Math.PI / 2;
    this.trunk.position.y = hips;
    this.trunk.add(
      capsule(colours.orange, 0.24, 0.24, 0, 0.28),
      capsule(0xffffff, 0.21, 0, 0, 0.81),
    );
    for (const x of [-0.09, 0.09]) this.trunk.add(capsule(0xffffff, 0.085, 0.22, x, 0.35, -0.26));
    this.root.add(this.trunk.add(visor, ...this.arms, ...this.legs));
  }

  pose(animation: AnimationInfo, { grounded, height }: MoveReport, dt: number): void {
    const { mode, facing, hands } = animation;
    const ease = (from: number, to: number) => damp(from, to, 18, dt);
    const heading = facing.x || facing.z ? Math.atan2(facing.x, facing.z) : Math.PI;
    const turn = euclideanModulo(heading - this.root.rotation.y + Math.PI, 2 * Math.PI) - Math.PI;
    this.root.rotation.y += ease(0, turn);
    this.root.scale.y = ease(this.root.scale.y, height / standing);

    const across = Math.hypot(animation.forwardSpeed, animation.rightSpeed);
    const speed = mode === "ladder" ? Math.abs(animation.riseSpeed) : across;
    const strides = grounded ? mode !== "slide" : /^(wallRun|ladder|swim)$/.test(mode);
    this.stride += dt * 5.5 * Math.sqrt(speed);
    const swing = strides ? Math.sin(this.stride) * Math.min(1.1, speed / 4) : grounded ? 0 : 0.5;
    const lean = leans[mode] ?? (grounded ? across / 40 : 0);
    this.trunk.rotation.x = ease(this.trunk.rotation.x, lean);
    for (const i of [0, 1]) {
      const side = i === 0 ? 1 : -1;
      const [arm, leg] = [this.arms[i].rotation, this.legs[i].rotation];
      leg.x = ease(leg.x, side * swing);
      arm.x = ease(arm.x, hands ? -2.6 - 0.3 * side * swing : -side * swing);
      arm.z = ease(arm.z, side * (grounded || hands ? 0.12 : 0.8));
    }
  }
}
