// main.ts [COURSES]: the processor time of one move from JavaScript, in each engine, over the same
// walks. The engines take turns, and each figure is the best of several passes.
import joltPlain from "jolt-physics";
import joltSimd from "jolt-physics/wasm-compat-multithread";
import { init } from "surefoot";
import * as THREE from "three";
import { levels, walksOver, type Walk, type Walker } from "./courses.ts";
import { joltWalker } from "./jolt.ts";
import { rapierWalker } from "./rapier.ts";
import { surefootWalker } from "./surefoot.ts";

const walkCount = 20;
const passes = 5;

/** Among obstacles paths soon part, but a walker whose distance is further off did other work. */
const leeway = 0.25;

function pass(walker: Walker, walks: Walk[]): { micros: number; metres: number } {
  const [feet, before] = [new THREE.Vector3(), new THREE.Vector3()];
  let metres = 0;
  let ticks = 0;
  const began = process.threadCpuUsage();
  for (const { start, sticks } of walks) {
    walker.start(before.copy(start));
    for (const stick of sticks) {
      walker.tick(stick, feet);
      metres += Math.sqrt((feet.x - before.x) ** 2 + (feet.z - before.z) ** 2);
      before.copy(feet);
    }
    ticks += sticks.length;
  }
  const { user, system } = process.threadCpuUsage(began);
  return { micros: (user + system) / ticks, metres };
}

await init();
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(levels);
for (const name of names) {
  if (!(name in levels))
    throw new Error(`no course is called ${name}: there are ${Object.keys(levels).join()}`);
  THREE.MathUtils.seededRandom(1);
  const level = levels[name as keyof typeof levels]();
  const walks = walksOver(level, walkCount);
  const runners = Object.entries({
    Surefoot: surefootWalker(level),
    Rapier: await rapierWalker(level),
    Jolt: joltWalker(await joltPlain(), level),
    "Jolt with SIMD": joltWalker(await joltSimd(), level),
  }).map(([engine, walker]) => ({ engine, walker, micros: Infinity, metres: 0 }));

  for (let i = 0; i < passes; i++)
    for (const runner of runners) {
      // The clock may go in steps of 4 ms, so each engine repeats its walks for half a second.
      const repeats = Math.max(1, Math.round(50 / runner.micros));
      const { micros, metres } = pass(runner.walker, Array<Walk[]>(repeats).fill(walks).flat());
      runner.micros = Math.min(runner.micros, micros);
      runner.metres = metres / repeats;
    }

  const [ours] = runners;
  console.log(name);
  for (const { engine, micros, metres } of runners) {
    const time = `${micros.toFixed(2).padStart(8)} µs ${(micros / ours.micros).toFixed(1).padStart(6)} times`;
    const isAlike = Math.abs(metres / ours.metres - 1) <= leeway;
    console.log(
      `  ${engine.padEnd(15)}${time}  ${metres.toFixed(0)} m${isAlike ? "" : ": not alike"}`,
    );
  }
}
// Jolt's idle threads would keep the program alive.
process.exit();
