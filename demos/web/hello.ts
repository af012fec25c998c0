import { Character, init, Shape, World } from "surefoot";

await init();
const world = new World();
world.addBody({ shape: Shape.box([20, 0.5, 20]), pose: { position: [0, -0.5, 0] } });
world.addBody({ shape: Shape.sphere(1), pose: { position: [9, 1, 0] }, trigger: true });

const hero = new Character(
  { x: 0, y: 0, z: 0 },
  { stepHeight: 0.4 },
  { speed: 6, jumpHeight: 1.2 },
);
world.addCharacter(hero); // Gives it a body, for triggers, rays and crates to meet.

const pad = { dt: 1 / 60, direction: { x: 1, y: 0, z: 0 }, jump: false };
for (let tick = 0; tick < 120; tick++) {
  world.step(pad.dt); // Bodies first, characters second.
  pad.jump = tick >= 20;
  const report = hero.tick(world, pad);
  if (report.landed) console.log(`Landed at ${report.landingSpeed.toFixed(1)} m/s.`);
  for (const event of world.triggerEvents())
    if (event.phase === "enter") console.log(`Goal at ${report.feet.x.toFixed(0)} m.`);
}
