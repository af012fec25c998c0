import { Character } from "surefoot";
import { dt, gravity, worldOf, type Level, type Walker } from "./courses.ts";

/** With no body, as Jolt's has none here. */
export function surefootWalker(level: Level): Walker {
  const world = worldOf(level);
  const hero = new Character([0, 0, 0]);
  const walk = { dt, gravity, walk: { x: 0, y: 0, z: 0 } };
  const jump = { ...walk, velocity: { x: 0, y: 0, z: 0 }, leaveGround: true };
  let grounded = false;
  return {
    start(feet) {
      hero.place(world, { feet, searchDistance: 1 });
      grounded = false;
    },
    tick(stick, feet) {
      walk.walk.x = stick.x;
      walk.walk.z = stick.z;
      jump.velocity.y = stick.jump;
      const report = hero.move(world, grounded && stick.jump > 0 ? jump : walk);
      grounded = report.grounded;
      feet.copy(report.feet);
    },
  };
}
