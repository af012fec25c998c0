// In a file of its own, so that the engine compiles the package for a game's calls and no others.
import assert from "node:assert/strict";
import { test } from "node:test";
import { GCProfiler, getHeapSpaceStatistics } from "node:v8";
import * as sf from "surefoot";
import { addBox, dt, yard } from "./support/boxes.ts";

await sf.init();

// Garbage is born in the young heap, whose use is exact to the byte. The engine's running total is
// no measure: it counts the rest of a page as soon as the page is opened.
function youngBytes(): number {
  const young = getHeapSpaceStatistics().filter(({ space_name }) => space_name.startsWith("new_"));
  return young.reduce((sum, space) => sum + space.space_used_size, 0);
}

// The least of several rounds: until the engine has optimised the code, it boxes every number. A
// round with a collection in it tells nothing.
function bytesPerTick(tick: (number: number) => void, rounds: number): number {
  const ticks = 2000;
  const collections = new GCProfiler();
  let least = Infinity;
  for (let round = 0; round < rounds && least >= 4; round++) {
    collections.start();
    const before = youngBytes();
    for (let number = 0; number < ticks; number++) tick(number);
    const bytes = youngBytes() - before;
    if (collections.stop().statistics.length === 0) least = Math.min(least, bytes / ticks);
  }
  return least;
}

test("A tick leaves no garbage, though the measure would find one small object", () => {
  const { world, hero } = yard();
  const lift = addBox(world, [1, 0.1, 1], [5, 0, 0], { type: "kinematic" });
  addBox(world, [1, 1, 9], [2, 1, 0], { trigger: true });
  const crowd = [new sf.Character([0, 0, 9]), new sf.Character([0, 0, -9])];
  const pad = { dt, direction: { x: 0.5, y: 0, z: 0 }, jump: false };
  const pads = [pad, pad];
  const next = { position: new Float32Array([5, 0, 0]) };
  const ray = { origin: { x: 0.5, y: 9, z: 3 }, direction: { x: 0, y: -1, z: 0 } };
  const [pose, hit, state] = [new sf.Pose(), new sf.Hit(), new sf.CharacterState()];
  // With stays, events are read often enough for the engine to optimise their code too.
  const all = { stays: true, contacts: true };
  const counts = { events: 0, landings: 0 };
  const tick = (number: number) => {
    pad.direction.x = number % 200 < 100 ? 0.9 : -0.9;
    pad.jump = number % 100 > 80;
    next.position[1] = (number % 100) / 1000;
    world.moveTo(lift, next);
    world.step(dt);
    if (hero.tick(world, pad).landed) counts.landings++;
    world.tickCrowd(crowd, pads);
    counts.events += world.triggerEvents(all).length + world.collisionEvents(all).length;
    world.movedBodies();
    hero.contacts();
    hero.getState(state);
    world.getPose(lift, 1, pose);
    world.cast(ray, null, hit);
  };

  // The smallest object takes 12 bytes, and measuring takes about two for each tick.
  const bytes = bytesPerTick(tick, 300);
  assert.ok(bytes < 4, `${bytes} bytes for each tick`);
  assert.ok(counts.events > 0 && counts.landings > 0);
  const kept: object[] = [];
  const small = bytesPerTick((number) => (kept[0] = { number }), 5);
  assert.ok(small >= 12 && small < 64, `${small} bytes for one small object`);
});
