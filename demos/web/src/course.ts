// The built-in level. Every move is a parameter of the character: this only builds things to try
// them on.
import { LadderParams, Shape, WaterParams } from "surefoot";
import * as THREE from "three";
import { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";
import { Crowd } from "./crowd.ts";
import { colours } from "./scenery.ts";
import { Stage, type Point } from "./stage.ts";

function station(stage: Stage, name: string, feet: Point, sign: Point, hint: string): void {
  stage.stations.push({ name, feet, hint });
  stage.sign(name, sign);
}

function addStairs(stage: Stage): void {
  for (let step = 1; step <= 8; step++)
    stage.box(colours.teal, [-7, 0, 14 - 0.4 * step], [-4, 0.2 * step, 14.4 - 0.4 * step]);
  stage.box(colours.stone, [-12, 0, 8], [-4, 1.6, 10.8]);
  stage.ramp(colours.green, [-10, 0, 10.8], [-7, 1.6, 15]);
  stage.ramp(colours.red, [-12, 0, 10.8], [-10, 1.6, 11.7]);
  const hint = "Walk up the stairs and the green slope. The red one is too steep to stand on.";
  station(stage, "Stairs and slopes", [-5.5, 0, 17], [-7.5, 2.5, 10.8], hint);
}

function addPlatforms(stage: Stage): void {
  const kinematic = { type: "kinematic" } as const;
  const lift = stage.box(colours.orange, [-17.5, 0, 8], [-14.5, 0.25, 11], kinematic);
  const disc = new THREE.Mesh(
    new THREE.CylinderGeometry(2, 2, 0.25, 10),
    new THREE.MeshLambertMaterial({ color: colours.orange, flatShading: true }),
  );
  disc.position.set(-16, 0.125, 14);
  stage.add(disc, { ...kinematic, spin: [0, 0.8, 0] });
  const next = { position: new THREE.Vector3(-16, 0, 9.5) };
  stage.actors.push({
    beforeStep(time) {
      next.position.y = 1.625 - 1.5 * Math.cos(0.7 * time);
      stage.world.moveTo(lift, next);
    },
  });
  const hint = "Step onto the turntable or the lift, and it carries you.";
  station(stage, "Platforms", [-16, 0, 19], [-13.5, 4.8, 7], hint);
}

function addProps(stage: Stage): void {
  const put = (
    geometry: THREE.BufferGeometry,
    color: number,
    shape: Shape,
    at: Point,
    mass: number,
  ) => {
    const mesh = new THREE.Mesh(
      geometry,
      new THREE.MeshStandardMaterial({ color, roughness: 0.6 }),
    );
    mesh.position.set(...at);
    stage.add(mesh, { type: "dynamic", shape, dynamics: { mass, spinDamping: 0.6 } });
  };
  const crate = new RoundedBoxGeometry(0.7, 0.7, 0.7, 2, 0.05);
  const cube = Shape.box([0.35, 0.35, 0.35]);
  for (let row = 0; row < 4; row++)
    for (let i = 0; i < 4 - row; i++) {
      const colour = (i + row) % 2 ? colours.wood : 0xc2803f;
      put(crate, colour, cube, [3 + 0.76 * (i + row / 2), 0.35 + 0.7 * row, 15], 8);
    }
  [colours.red, colours.blue, colours.yellow].forEach((colour, i) => {
    const radius = 0.5 - 0.1 * i;
    const at = [2.4 + 1.5 * i, radius, 17 + (i % 2)] as const;
    put(new THREE.SphereGeometry(radius, 24, 16), colour, Shape.sphere(radius), at, 4 - i);
  });
  const hint = "Push the crates, kick the balls, or dash through the lot.";
  station(stage, "Props", [4.1, 0, 21], [4.1, 3.4, 15], hint);
}

function addLedges(stage: Stage): void {
  stage.box(colours.wood, [-2, 0, 2.95], [2, 1, 3.1]);
  station(stage, "Vault", [0, 0, 7], [0, 1.5, 3], "Run at the fence and hold jump.");

  stage.box(colours.yellow, [-2, 0, -9], [2, 1.4, -5]);
  stage.box(colours.yellow, [-2, 1.4, -9], [2, 3.8, -7]);
  station(stage, "Mantle", [0, 0, -1], [0, 4.5, -7], "Walk at a ledge and hold jump to climb it.");

  stage.box(colours.teal, [-6.5, 0, -7], [-3.5, 3, -4]);
  const hint = "Hold forward and jump to catch the ledge. Jump again to climb, or crouch to drop.";
  station(stage, "Hang", [-5, 0, 0], [-5, 3.9, -4], hint);
}

function addLadder(stage: Stage): void {
  stage.box(colours.slate, [-11, 0, -9], [-7.5, 6, -4]);
  const surface = { material: new LadderParams().material };
  stage.world.addBody({
    shape: Shape.box([0.4, 3, 0.05]),
    pose: { position: [-9.2, 3, -3.95] },
    surface,
  });
  const wood = new THREE.MeshLambertMaterial({ color: colours.yellow });
  const bar = (width: number, height: number, x: number, y: number) => {
    const mesh = new THREE.Mesh(new THREE.BoxGeometry(width, height, 0.08), wood);
    mesh.position.set(x, y, -3.94);
    stage.group.add(mesh);
  };
  for (const x of [-9.6, -8.8]) bar(0.09, 6, x, 3);
  for (let y = 0.3; y < 6; y += 0.35) bar(0.8, 0.06, -9.2, y);
  const hint = "Walk into the ladder to climb it. Crouch lets go, and jump leaps off.";
  station(stage, "Ladder", [-9.2, 0, 0], [-9.2, 6.8, -4], hint);
}

function addRuns(stage: Stage): void {
  stage.box(colours.violet, [5, 0, -16], [5.4, 6, 0]);
  stage.box(colours.violet, [2.2, 0, -16], [2.6, 6, -11]);
  const wallHint = "Sprint along the wall and jump against it. Jump again to kick off.";
  station(stage, "Wall run", [4.2, 0, 6], [5.2, 6.7, 0], wallHint);

  stage.box(colours.red, [-16.8, 1.2, -6], [-13.2, 1.5, -2]);
  for (const x of [-16.8, -13.5]) stage.box(colours.slate, [x, 0, -6], [x + 0.3, 1.2, -2]);
  stage.ramp(colours.green, [-16.5, 0, -14], [-13.5, 1.6, -10]);
  const hint = "Sprint, and crouch to slide under the roof. Sprint up the ramp to take off.";
  station(stage, "Slide", [-15, 0, 4], [-15, 3.6, -2], hint);
}

// A tank with a ramp up to its rim, and a beach inside.
function addPool(stage: Stage): void {
  stage.ramp(colours.blue, [9, 0, -3], [13, 2.6, 2]);
  for (const z of [-4, -17]) stage.box(colours.stone, [8, 0, z], [18, 2.6, z + 1]);
  for (const x of [8, 17]) stage.box(colours.stone, [x, 0, -16], [x + 1, 2.6, -4]);
  stage.ramp(colours.yellow, [14, 0, -16], [17, 2.6, -8]);
  const water = { color: 0x1aa7ec, transparent: true, opacity: 0.7, roughness: 0.25 };
  stage.box(new THREE.MeshStandardMaterial(water), [8.9, 0.01, -16.1], [17.1, 2.2, -3.9], {
    trigger: true,
    layers: { group: new WaterParams().layers },
  });
  const hint = "Walk in to swim. Crouch dives, and jump rises or climbs out.";
  station(stage, "Swim", [11, 2.6, -3.5], [16.5, 5.2, -6], hint);
}

function addTrees(stage: Stage): void {
  const count = 70;
  const paint = new THREE.MeshLambertMaterial({ flatShading: true });
  const trees = new THREE.InstancedMesh(new THREE.ConeGeometry(0.3, 1, 7), paint, count);
  const place = new THREE.Object3D();
  for (let i = 0; i < count; i++) {
    const height = 5 + ((i * 7) % 6);
    place.position.setFromCylindricalCoords(42 + 0.45 * i, 2.4 * i, height / 2 - 0.1);
    place.scale.setScalar(height);
    place.updateMatrix();
    trees.setMatrixAt(i, place.matrix);
    trees.setColorAt(i, new THREE.Color().setHSL(0.33 + 0.025 * (i % 5), 0.5, 0.24));
  }
  stage.add(trees);
}

export function buildCourse(): Stage {
  const stage = new Stage();
  const hint = "Explore the course, or drop your own glTF or OBJ level onto this page.";
  stage.stations.push({ name: "Start", feet: [0, 0, 23], hint });
  stage.box(0x9fcf8e, [-250, -1, -250], [250, -0.1, 250]);
  stage.box(colours.ground, [-22, -0.5, -20], [22, 0, 30]);
  for (const add of [
    addStairs,
    addPlatforms,
    addProps,
    addLedges,
    addLadder,
    addRuns,
    addPool,
    addTrees,
  ])
    add(stage);
  stage.actors.push(new Crowd(stage, new THREE.Vector3(14, 0, 11), 100));
  const crowdHint = "A hundred characters, each on the same controller as you. Push through them.";
  station(stage, "Crowd", [14, 0, 20], [14, 3.2, 11], crowdHint);
  return stage;
}
