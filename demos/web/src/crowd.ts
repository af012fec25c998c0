// Characters that walk round a point in rings, against each other, moved in one call.
import { Character, type MoveReport } from "surefoot";
import * as THREE from "three";
import type { Actor, Stage } from "./stage.ts";

const size = { radius: 0.26, height: 1.5 };

interface Walker {
  /** The radius that it keeps to. A negative one goes the other way round. */
  ring: number;
  before: THREE.Vector3;
  feet: THREE.Vector3;
  controls: { dt: number; direction: THREE.Vector3 };
}

export class Crowd implements Actor {
  private readonly stage: Stage;
  private readonly centre: THREE.Vector3;
  private readonly walkers: Walker[] = [];
  private readonly characters: Character[] = [];
  private readonly controls: Walker["controls"][] = [];
  private readonly reports: MoveReport[] = [];
  private readonly bodies: THREE.InstancedMesh;
  private readonly visors: THREE.InstancedMesh;
  private readonly place = new THREE.Object3D();

  constructor(stage: Stage, centre: THREE.Vector3, count: number) {
    this.stage = stage;
    this.centre = centre;
    const { radius, height } = size;
    const body = new THREE.CapsuleGeometry(radius, height - 2 * radius, 4, 12);
    const visor = new THREE.CapsuleGeometry(0.08, 0.16, 2, 6).rotateZ(Math.PI / 2);
    body.translate(0, height / 2, 0);
    visor.translate(0, height - 0.3, radius - 0.06);
    this.bodies = new THREE.InstancedMesh(body, new THREE.MeshLambertMaterial(), count);
    this.visors = new THREE.InstancedMesh(
      visor,
      new THREE.MeshBasicMaterial({ color: 0x1b2740 }),
      count,
    );
    this.visors.instanceMatrix = this.bodies.instanceMatrix;
    this.bodies.castShadow = true;
    this.bodies.frustumCulled = this.visors.frustumCulled = false;
    stage.group.add(this.bodies, this.visors);

    for (let i = 0; i < count; i++) {
      const ring = 0.55 * Math.sqrt(i + 4);
      const feet = new THREE.Vector3().setFromCylindricalCoords(ring, 2.4 * i, 0.01).add(centre);
      const character = new Character(feet, size, { speed: 1 + 0.2 * (i % 5) });
      const controls = { dt: 0, direction: new THREE.Vector3(0, 0, 1) };
      stage.world.addCharacter(character);
      this.characters.push(character);
      this.controls.push(controls);
      this.walkers.push({ ring: ring > 4 ? ring : -ring, before: feet.clone(), feet, controls });
      this.bodies.setColorAt(i, new THREE.Color().setHSL((0.618 * i) % 1, 0.8, 0.48));
    }
  }

  afterStep(dt: number): void {
    for (const { ring, feet, controls } of this.walkers) {
      const out = controls.direction.subVectors(feet, this.centre).setY(0);
      const pull = THREE.MathUtils.clamp(Math.abs(ring) - out.length(), -1, 1) / 2;
      const way = Math.sign(ring);
      out.set(out.x * pull + out.z * way, 0, out.z * pull - out.x * way).normalize();
      controls.dt = dt;
    }
    this.stage.world.tickCrowd(this.characters, this.controls, this.reports);
    this.walkers.forEach(({ before, feet }, i) => {
      before.copy(feet);
      feet.copy(this.reports[i].feet);
    });
  }

  draw(blend: number): void {
    this.walkers.forEach(({ before, feet, controls: { direction } }, i) => {
      this.place.position.lerpVectors(before, feet, blend);
      this.place.rotation.y = Math.atan2(direction.x, direction.z);
      this.place.updateMatrix();
      this.bodies.setMatrixAt(i, this.place.matrix);
    });
    this.bodies.instanceMatrix.needsUpdate = true;
  }

  destroy(): void {
    for (const character of this.characters) character.destroy();
  }
}
