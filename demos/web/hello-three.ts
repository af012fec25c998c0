import { addObject, Character, Clock, init, LocomotionParams, Pose, World } from "surefoot";
import type { Object3D, Vector3 } from "three";

/** Gives the function to call on each frame, with its seconds and the stick in the world. */
export async function walkIn(level: Object3D, crate: Object3D, avatar: Object3D) {
  await init();
  const world = new World();
  addObject(world, level);
  const crateBody = addObject(world, crate, { type: "dynamic", dynamics: { mass: 20 } });
  const cratePose = new Pose();

  const hero = new Character(avatar.position, null, LocomotionParams.everyMove());
  world.addCharacter(hero);
  const [before, after] = [avatar.position.clone(), avatar.position.clone()];
  const pad = { dt: 1 / 60, direction: avatar.position.clone(), jump: false };
  const clock = new Clock({ stepTime: pad.dt });

  return (seconds: number, stick: Vector3, jump: boolean) => {
    pad.direction.copy(stick);
    pad.jump = jump;
    const { steps, blend } = clock.advance(seconds);
    for (let step = 0; step < steps; step++) {
      world.step(pad.dt);
      before.copy(after);
      after.copy(hero.tick(world, pad).feet);
    }
    avatar.position.lerpVectors(before, after, blend);
    const { position, rotation } = world.getPose(crateBody, blend, cratePose);
    crate.position.copy(position);
    crate.quaternion.set(rotation.x, rotation.y, rotation.z, rotation.w);
  };
}
