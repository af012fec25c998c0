import assert from "node:assert/strict";
import { test } from "node:test";
import * as sf from "surefoot";
import * as THREE from "three";
import { walkIn } from "../../demos/web/hello-three.ts";
import { addBox, dt, yard } from "./support/boxes.ts";

const { Character, Shape, World } = sf;
const down = [0, -1, 0];

function assertNear(found: number | undefined, wanted: number, leeway = 1e-4): void {
  assert.ok(Math.abs((found ?? NaN) - wanted) <= leeway, `${String(found)} is not ${wanted}`);
}

function heightAt(world: sf.World, x: number, z: number): number | undefined {
  return world.cast({ origin: [x, 50, z], direction: down })?.point.y;
}

test("A call before init says to wait for it", async () => {
  assert.throws(() => new World(), /await init\(\)/);
  await Promise.all([sf.init(), sf.init()]);
  assert.equal(sf.vectorPath(), "WebAssembly SIMD");
});

test("A vector is an object, an array, a typed array or three.js's", () => {
  const { world } = yard();
  const forms = [
    { x: 1, y: 2, z: 3 },
    [1, 2, 3],
    new Float64Array([1, 2, 3]),
    new THREE.Vector3(1, 2, 3),
  ];
  for (const origin of forms) {
    const hit = world.cast({ origin, direction: down });
    assert.deepEqual([hit?.point.x, hit?.point.z], [1, 3]);
    assertNear(hit?.distance, 2);
  }
});

test("A mesh is made of flat numbers or of items", () => {
  const corners = [
    [-9, 1, -9],
    [9, 1, -9],
    [0, 1, 9],
  ];
  const forms = [
    { vertices: new Float32Array(corners.flat()), triangles: new Uint16Array([0, 1, 2]) },
    { vertices: corners.flat(), triangles: [[0, 1, 2]] },
    { vertices: corners.map(([x, y, z]) => ({ x, y, z })), triangles: [{ a: 0, b: 1, c: 2 }] },
  ];
  for (const form of forms) {
    const world = new World();
    world.addBody({ shape: Shape.mesh(form) });
    assertNear(heightAt(world, 0, 0), 1);
  }
});

test("A list that makes the memory grow arrives whole", () => {
  const side = 2049;
  const heights = new Float32Array(side * side).map((_, i) => (i % side) / 64);
  const world = new World();
  world.addBody({ shape: Shape.heightfield({ columns: side, rows: side, heights }) });
  assertNear(heightAt(world, 2000.5, 2000.5), 2000.5 / 64, 0.01);
});

test("A mistake is refused by name, and changes nothing", () => {
  const { world, hero, floor } = yard();
  const shape = Shape.sphere(1);
  const gone = new World();
  gone.destroy();
  const mistakes: [() => unknown, RegExp, sf.ErrorCode?][] = [
    [() => world.addBody({ shape, position: [0, 1, 0] } as never), /no field "position".* pose,/],
    [() => world.addBody({ shape, type: "moving" as never }), /type is "moving".*"dynamic"/],
    [() => world.addBody({ shape: new THREE.BoxGeometry() as never }), /shape is an object/],
    [() => world.addBody({ shape, trigger: "no" as never }), /trigger is "no"/],
    [() => world.addBody({ shape, tag: 0.5 }), /tag is 0.5/],
    [() => world.addBody({ shape, pose: { position: [1, 2] } }), /position is an array of 2/],
    [() => hero.tick(world, { dt, direction: { x: 1, z: 0 } as never }), /direction.* is -?nan/],
    [() => hero.tick(world, { direction: [1, 0, 0] }), /dt is 0/],
    [() => hero.tick(world, undefined as never), /controls is undefined/],
    [() => hero.setParams({ stepHeight: -0.1 }), /stepHeight is -0\.1:/],
    [() => hero.setLocomotion({ airJumps: 1.5 }), /airJumps is 1.5/],
    [() => Shape.mesh({ vertices: [0, 0, 0, 1], triangles: [0, 1, 2] }), /length is 4/],
    [() => world.removeBody(floor + 1000n), /body/, "staleId"],
    [() => hero.tick(gone, { dt }), /world/, "staleId"],
    [() => world.decode(new Uint8Array(9)), /./, "badBytes"],
  ];
  const before = [world.hash(), hero.hash(), hero.getParams()];
  for (const [mistake, message, code = "badValue"] of mistakes)
    assert.throws(mistake, { name: "SurefootError", message, code }, String(mistake));
  assert.deepEqual([world.hash(), hero.hash(), hero.getParams()], before);
});

test("A setter changes only the fields that it is given, and null turns a move off", () => {
  const hero = new Character([0, 0, 0], { radius: 0.25 }, { speed: 3, dash: { speed: 20 } });
  hero.setParams({ maxDrop: 2 });
  hero.setLocomotion({ mantle: {}, dash: { duration: 0.5 } });

  const { radius, maxDrop } = hero.getParams();
  const { speed, dash, mantle, vault } = hero.getLocomotion();
  assert.deepEqual([radius, maxDrop, speed, dash?.speed, dash?.duration], [0.25, 2, 3, 20, 0.5]);
  assert.deepEqual([mantle, vault], [new sf.MantleParams(), null]);

  hero.setParams({ maxDrop: null });
  hero.setLocomotion({ dash: null });
  assert.deepEqual([hero.getParams().maxDrop, hero.getLocomotion().dash], [null, null]);
});

test("Ids, tags and layers keep all 64 bits", () => {
  const { world, floor } = yard();
  const tag = 0xfedcba9876543210n;
  const roof = addBox(world, [1, 1, 1], [5, 4, 0], { tag, layers: { group: 2 ** 40 } });
  const met = (filter: sf.Input<sf.Filter>) =>
    world.cast({ origin: [5, 9, 0], direction: down }, filter);

  assert.deepEqual([met({})?.target.body, met({})?.target.tag], [roof, tag]);
  for (const filter of [{ mask: 1 }, { mask: ~(1n << 40n) }, { alsoIgnore: [roof] }])
    assert.equal(met(filter)?.target.body, floor);
  assert.equal(met({ mask: ~1, ignore: roof }), null);
});

test("A long list comes back whole, and bytes restore a world", () => {
  const world = new World();
  for (let i = 1; i <= 300; i++) addBox(world, [0.25, 1, 1], [i, 0, 0]);
  const copy = new World();
  copy.decode(world.encode());

  assert.equal(copy.hash(), world.hash());
  const hits = copy.castAll({ direction: [1, 0, 0] });
  assert.equal(hits.length, 300);
  hits.forEach((hit, i) => assertNear(hit.distance, i + 0.75));
});

test("A steered move can be changed and made, and a getter may call Surefoot meanwhile", () => {
  const { world, hero } = yard();
  const move = hero.steer(world, { dt });
  move.displacement.x = 0.5;
  assertNear(hero.move(world, move).feet.x, 0.5);

  const { feet } = hero.move(world, {
    dt: 0.5,
    get walk() {
      return [world.cast({ origin: [9, 2, 0], direction: down })?.distance ?? 0, 0, 0];
    },
  });
  assertNear(feet.x, 1.5);
});

test("A three.js object collides where it is drawn: nested, turned, mirrored and instanced", () => {
  const cube = new THREE.BoxGeometry(1, 1, 1);
  const plain = new THREE.Mesh(cube.toNonIndexed());
  plain.position.set(3, 1, 0);
  const many = new THREE.InstancedMesh(cube, undefined, 2);
  for (const i of [0, 1]) many.setMatrixAt(i, new THREE.Matrix4().setPosition(0, i, 5 + 2 * i));
  const level = new THREE.Group().add(plain, many, new THREE.PointLight());
  level.scale.set(-2, 3, 1);
  level.rotation.y = Math.PI / 2;
  new THREE.Group().add(level).position.set(100, 10, 0);

  const world = new World();
  const body = sf.addObject(world, level, { tag: 7 });

  // The quarter turn takes x to -z, and z to x.
  assertNear(heightAt(world, 100, 6.9), 14.5);
  assert.equal(heightAt(world, 100, 7.1), undefined);
  assertNear(heightAt(world, 105, 0), 11.5);
  assertNear(heightAt(world, 107, 0), 14.5);
  assertNear(world.getPose(body).position.x, 100);
  assert.throws(() => sf.addObject(world, new THREE.Group()), /no triangles/);
});

test("In the manual's three.js loop a crate falls onto the level, and the avatar pushes it", async () => {
  const level = new THREE.Mesh(new THREE.PlaneGeometry(90, 90));
  level.rotation.x = -Math.PI / 2;
  const crate = new THREE.Mesh(new THREE.BoxGeometry(1, 0.5, 1));
  crate.scale.setScalar(2);
  crate.position.set(3, 3, 0);
  const avatar = new THREE.Group();
  const frame = await walkIn(level, crate, avatar);

  for (let i = 0; i < 100; i++) frame(0.02, new THREE.Vector3(), false);
  assertNear(crate.position.y, 0.5, 0.02);
  for (let i = 0; i < 100; i++) frame(0.02, new THREE.Vector3(1, 0, 0), false);
  assert.ok(crate.position.x > 4 && avatar.position.x > 2.5);
});
