// A level: a Surefoot world, and the three.js objects that it was made from.
import { addObject, Pose, World, type BodyId, type BodyParams, type Input } from "surefoot";
import * as THREE from "three";
import { gridMaterial, makeSign } from "./scenery.ts";

export type Point = readonly [x: number, y: number, z: number];

/** A place to start from, facing along -z. */
export interface Station {
  name: string;
  feet: Point;
  hint: string;
}

/** What a level does besides standing still. */
export interface Actor {
  beforeStep?(time: number): void;
  afterStep?(dt: number): void;
  draw?(blend: number): void;
  destroy?(): void;
}

export class Stage {
  readonly world = new World();
  readonly group = new THREE.Group();
  readonly stations: Station[] = [];
  readonly actors: Actor[] = [];

  /** A player who falls below this starts again. */
  bottom = -20;

  private readonly moving: { body: BodyId; mesh: THREE.Object3D }[] = [];
  private readonly signs: { sprite: THREE.Sprite; width: number }[] = [];
  private readonly pose = new Pose();

  add(mesh: THREE.Object3D, params: Input<BodyParams> = {}): BodyId {
    mesh.traverse((part) => (part.castShadow = part.receiveShadow = !params.trigger));
    this.group.add(mesh);
    const body = addObject(this.world, mesh, params);
    if (params.type) this.moving.push({ body, mesh });
    return body;
  }

  /** A box between two corners. */
  box(colour: number | THREE.Material, min: Point, max: Point, params?: Input<BodyParams>): BodyId {
    return this.add(block(colour, min, max), params);
  }

  /** A wedge in the same box, which rises along -z. */
  ramp(colour: number, min: Point, max: Point): void {
    const mesh = block(colour, min, max);
    const corners = mesh.geometry.getAttribute("position");
    for (let i = 0; i < corners.count; i++)
      if (corners.getZ(i) > 0) corners.setY(i, -Math.abs(corners.getY(i)));
    mesh.geometry.computeVertexNormals();
    this.add(mesh);
  }

  sign(text: string, at: Point): void {
    const sprite = makeSign(text);
    sprite.position.set(...at);
    this.group.add(sprite);
    this.signs.push({ sprite, width: sprite.scale.x });
  }

  draw(blend: number, eye: THREE.Vector3): void {
    for (const { body, mesh } of this.moving) {
      const { position, rotation } = this.world.getPose(body, blend, this.pose);
      mesh.position.copy(position);
      mesh.quaternion.set(rotation.x, rotation.y, rotation.z, rotation.w);
    }
    // A sign grows with distance, so that it can be read from afar and is not in the way when near.
    for (const { sprite, width } of this.signs) {
      const height = Math.min(1.1, 0.12 + 0.026 * sprite.position.distanceTo(eye));
      sprite.scale.set(width * height, height, 1);
    }
    for (const actor of this.actors) actor.draw?.(blend);
  }

  destroy(): void {
    for (const actor of this.actors) actor.destroy?.();
    this.world.destroy();
    this.group.removeFromParent();
    this.group.traverse((part) => {
      if (!(part instanceof THREE.Mesh || part instanceof THREE.Sprite)) return;
      const { geometry, material } = part as THREE.Mesh;
      geometry.dispose();
      for (const paint of [material].flat()) {
        for (const value of Object.values(paint))
          if (value instanceof THREE.Texture) value.dispose();
        paint.dispose();
      }
    });
  }
}

function block(colour: number | THREE.Material, min: Point, max: Point): THREE.Mesh {
  const bounds = new THREE.Box3(new THREE.Vector3(...min), new THREE.Vector3(...max));
  const geometry = new THREE.BoxGeometry(...bounds.getSize(new THREE.Vector3()));
  const mesh = new THREE.Mesh(geometry, typeof colour === "number" ? gridMaterial(colour) : colour);
  bounds.getCenter(mesh.position);
  return mesh;
}
