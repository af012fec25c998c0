// Rapier's KinematicCharacterController from its SIMD build, with Surefoot's default size and limits.
// Its collider has no body, and its world is not stepped between moves.
import RAPIER from "@dimforge/rapier3d-simd-compat";
import { CharacterParams } from "surefoot";
import { dt, gravity, type Level, type Walker } from "./courses.ts";

export async function rapierWalker(level: Level): Promise<Walker> {
  await RAPIER.init();
  const { ColliderDesc } = RAPIER;
  const world = new RAPIER.World({ x: 0, y: -gravity, z: 0 });
  world.createCollider(
    ColliderDesc.trimesh(new Float32Array(level.vertices), new Uint32Array(level.triangles)),
  );
  for (const { position, rotation, half, points } of level.props) {
    const solid = points
      ? ColliderDesc.convexHull(points)
      : ColliderDesc.cuboid(half.x, half.y, half.z);
    if (!solid) throw new Error("Rapier could not make a hull");
    world.createCollider(
      solid.setTranslation(position.x, position.y, position.z).setRotation(rotation),
    );
  }
  const { radius, height, skin, maxSlope, stepHeight, snapDistance } = new CharacterParams();
  const capsule = world.createCollider(ColliderDesc.capsule(height / 2 - radius, radius));
  const controller = world.createCharacterController(skin);
  controller.setMaxSlopeClimbAngle(maxSlope);
  controller.setMinSlopeSlideAngle(maxSlope);
  controller.enableAutostep(stepHeight, 0.05, false);
  controller.enableSnapToGround(snapDistance);
  world.step();

  const [centre, wanted, moved] = [0, 1, 2].map(() => ({ x: 0, y: 0, z: 0 }));
  const state = { rise: 0, grounded: false };
  return {
    start(feet) {
      capsule.setTranslation(Object.assign(centre, feet, { y: feet.y + height / 2 }));
      Object.assign(state, { rise: 0, grounded: false });
    },
    tick(stick, feet) {
      if (state.grounded && state.rise <= 0) state.rise = stick.jump;
      state.rise -= gravity * dt;
      wanted.x = stick.x * dt;
      wanted.y = state.rise * dt;
      wanted.z = stick.z * dt;
      controller.computeColliderMovement(capsule, wanted);
      controller.computedMovement(moved);
      state.grounded = controller.computedGrounded();
      centre.x += moved.x;
      centre.y += moved.y;
      centre.z += moved.z;
      capsule.setTranslation(centre);
      feet.set(centre.x, centre.y - height / 2, centre.z);
    },
  };
}
