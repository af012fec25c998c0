// The run of this name in tests/same_bits/main.cpp, through the package.
import { Character, init, LocomotionParams, Shape, World } from "surefoot";
import type { BodyParams, Input } from "surefoot";

// As `base::Hash` adds a whole number.
function mix(hash: bigint, number: bigint): bigint {
  hash ^= number;
  for (let round = 0; round < 2; round++) {
    hash = BigInt.asUintN(64, (hash + 1n) * 0x9e3779b97f4a7c15n);
    hash ^= hash >> 32n;
  }
  return hash;
}

// Gives the lift.
function build(world: World): bigint {
  const box = (half: number[], position: number[], more: Input<BodyParams> = {}) =>
    world.addBody({ shape: Shape.box(half), pose: { position }, ...more });
  const vertices = new Float32Array([-32, 2, -32, 32, 2, -32, 32, 2, 32, -32, 2, 32, 0, -1, 0]);
  const triangles = new Uint16Array([0, 1, 4, 1, 2, 4, 2, 3, 4, 3, 0, 4]);
  world.addBody({ shape: Shape.mesh({ vertices, triangles }) });
  box([1, 1, 2], [7, 0, 0]);
  box([1, 2, 8], [2, 0, 0], { trigger: true });
  const lift = box([2, 0.25, 2], [-4, -1, 4], { type: "kinematic" });
  for (let i = 0; i < 6; i++)
    box([0.25, 0.25, 0.25], [3, 1, i - 2], { type: "dynamic", dynamics: { mass: 10 } });
  return lift;
}

/** Its line of hashes.txt. */
export async function courtyard(): Promise<string> {
  await init();
  const dt = 1 / 64;
  const ways = [
    [1, 0, 0],
    [0, 0, 1],
    [-1, 0, 0],
    [0, 0, -1],
  ];
  const world = new World();
  const lift = build(world);
  const hero = new Character([0, 0, 0], null, LocomotionParams.everyMove());
  const people = Array.from({ length: 12 }, (_, i) => new Character([i - 8, 0, 4]));
  for (const character of [hero, ...people]) world.addCharacter(character);

  let hash = 0n;
  const counts = { collisions: 0, landings: 0, mantles: 0, triggers: 0 };
  for (let tick = 0; tick < 384; tick++) {
    world.moveTo(lift, { position: [-4, tick / 256 - 1, 4] });
    world.step(dt);
    const pad = { dt, direction: ways[tick >> 7], jump: tick % 64 >= 40, dash: tick === 300 };
    const report = hero.tick(world, pad);
    counts.landings += Number(report.landed);
    counts.mantles += Number(report.mode === "mantle");
    world.tickCrowd(
      people,
      people.map((_, i) => ({ dt, direction: ways[((tick >> 5) + i) % 4] })),
    );
    counts.collisions += world.collisionEvents().length;
    counts.triggers += world.triggerEvents().length;
    hash = [world.hash(), hero.hash(), hero.hashLocomotion()].reduce(mix, hash);
  }
  const totals = Object.entries(counts).map(([name, count]) => `${name}=${count}`);
  return `courtyard ${hash.toString(16).padStart(16, "0")} ${totals.join(" ")}`;
}
