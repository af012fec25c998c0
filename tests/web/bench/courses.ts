// The levels and walks, made as those of the same names in tests/bench are.
import { Shape, World } from "surefoot";
import * as THREE from "three";

export const dt = 1 / 60;
export const gravity = 9.81;

/** A convex obstacle of its own: a box, or the hull of its points. */
export interface Prop {
  position: THREE.Vector3;
  rotation: THREE.Quaternion;
  half: THREE.Vector3;
  points?: Float32Array;
}

export interface Level {
  reach: number;
  vertices: number[];
  triangles: number[];
  props: Prop[];
}

/** The velocity asked for on one tick, and the speed of a jump, or zero. */
export interface Stick {
  x: number;
  z: number;
  jump: number;
}

export interface Walk {
  start: THREE.Vector3;
  sticks: Stick[];
}

/** One engine's character in a level. */
export interface Walker {
  start(feet: THREE.Vector3): void;
  /** What is timed: a move, and the reading of where it ended. */
  tick(stick: Stick, feet: THREE.Vector3): void;
}

const between = (low: number, high: number) => low + (high - low) * THREE.MathUtils.seededRandom();
const point = (reach: number) => new THREE.Vector3(...[0, 1, 2].map(() => between(-reach, reach)));

function addGround(level: Level, cells: number, height: (x: number, z: number) => number): void {
  const cell = (2 * level.reach) / cells;
  for (let row = 0; row <= cells; row++)
    for (let column = 0; column <= cells; column++) {
      const [x, z] = [column * cell - level.reach, row * cell - level.reach];
      const here = row * (cells + 1) + column;
      const next = here + cells + 1;
      level.vertices.push(x, height(x, z), z);
      if (row < cells && column < cells)
        level.triangles.push(here, next, next + 1, here, next + 1, here + 1);
    }
}

// Four walls and a roof, sunk into the ground. `size` is half its width and depth, and its height.
function addBlock(level: Level, foot: number[], size: number[], turn = 0): void {
  const first = level.vertices.length / 3;
  const frame = new THREE.Matrix4().makeRotationY(turn).setPosition(foot[0], foot[1], foot[2]);
  for (const [x, z] of [
    [1, 1],
    [1, -1],
    [-1, -1],
    [-1, 1],
  ])
    for (const y of [size[1], -1.5])
      level.vertices.push(...new THREE.Vector3(x * size[0], y, z * size[2]).applyMatrix4(frame));
  const sides = [0, 2, 4, 6].map((here) => [here, here + 1, (here + 3) % 8, (here + 2) % 8]);
  for (const [a, b, c, d] of [[0, 2, 4, 6], ...sides])
    level.triangles.push(...[a, b, c, a, c, d].map((corner) => first + corner));
}

function addProp(level: Level, position: THREE.Vector3, half: THREE.Vector3): void {
  const rotation = new THREE.Quaternion(...point(1), between(-1, 1)).normalize();
  const corner = () => [...point(1).setLength(1.5).multiply(half)];
  const isHull = level.props.length % 2 === 1;
  const points = isHull ? new Float32Array(Array.from({ length: 12 }, corner).flat()) : undefined;
  level.props.push({ position, rotation, half, points });
}

function walledYard(reach: number, cells: number): Level {
  const level: Level = { reach, vertices: [], triangles: [], props: [] };
  addGround(level, cells, () => 0);
  for (const side of [-reach, reach]) {
    addBlock(level, [side, 0, 0], [0.25, 8, reach]);
    addBlock(level, [0, 0, side], [reach, 8, 0.25]);
  }
  return level;
}

function terrain(): Level {
  const level: Level = { reach: 100, vertices: [], triangles: [], props: [] };
  const height = (x: number, z: number) =>
    3 * Math.sin(0.06 * x) * Math.cos(0.05 * z) + 0.4 * Math.sin(0.4 * x + 0.3 * z);
  const spot = () => {
    const at = point(level.reach - 3);
    return at.setY(height(at.x, at.z));
  };
  addGround(level, 200, height);
  for (let i = 0; i < 2000; i++) {
    addBlock(
      level,
      [...spot()],
      [between(0.2, 1.2), between(1, 4), between(0.2, 1.2)],
      between(0, 3),
    );
    addProp(level, spot().add({ x: 0, y: between(0, 1.5), z: 0 }), point(0.35).addScalar(0.65));
  }
  return level;
}

function rooms(): Level {
  const level = walledYard(40, 16);
  for (let x = -40; x < 40; x += 10)
    for (let z = -40; z < 40; z += 10) {
      for (const along of [2, 8]) {
        addBlock(level, [x + along, 0, z], [2, 4, 0.15]);
        addBlock(level, [x, 0, z + along], [0.15, 4, 2]);
      }
      const rise = between(0.14, 0.2);
      for (let step = 1; step <= 8; step++)
        addBlock(level, [x + 4.45 + 0.3 * step, 0, z + 8], [0.15, rise * step, 1.85]);
      addBlock(level, [x + 8.45, 0, z + 8], [1.45, rise * 8, 1.85]);
      addBlock(level, [x + between(2, 8), 0, z + between(2, 4)], [0.3, 4, 0.3], between(0, 3));
    }
  return level;
}

function rubble(): Level {
  const level = walledYard(30, 6);
  while (level.props.length < 6000) addProp(level, point(30).setY(0), point(0.1).addScalar(0.2));
  return level;
}

export const levels = { terrain, rooms, rubble };

export function worldOf(level: Level): World {
  const world = new World();
  world.addBody({ shape: Shape.mesh({ vertices: level.vertices, triangles: level.triangles }) });
  for (const { position, rotation, half, points } of level.props)
    world.addBody({
      shape: points ? Shape.hull(points) : Shape.box(half),
      pose: { position, rotation },
    });
  return world;
}

/** A new heading every second or so, at 1.5 to 7 m/s, and one time in five with a jump. */
export function walksOver(level: Level, count: number): Walk[] {
  const ticks = 600;
  const world = worldOf(level);
  return Array.from({ length: count }, () => {
    const start = point(level.reach / 2).setY(50);
    start.y -=
      world.cast({ origin: start, direction: [0, -1, 0], volume: { radius: 0.4 } })?.distance ?? 0;
    const sticks: Stick[] = [];
    while (sticks.length < ticks) {
      const { x, z } = point(1).setY(0).setLength(between(1.5, 7));
      sticks.push({ x, z, jump: between(0, 1) < 0.2 ? between(5, 7) : 0 });
      for (let more = between(24, 120); more > 0; more--) sticks.push({ x, z, jump: 0 });
    }
    return { start, sticks: sticks.slice(0, ticks) };
  });
}
