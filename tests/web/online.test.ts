import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { Character, init, LocomotionParams, NetClient, SimulatedLink, World } from "surefoot";
import { addBox } from "./support/boxes.ts";
import { pathTo } from "./support/paths.ts";

await init();
const dt = 1 / 60;
const speed = 5;

// As native_server.c builds it. Gives the lift.
function build(world: World): bigint {
  addBox(world, [40, 0.5, 40], [0, -0.5, 0]);
  for (let step = 1; step <= 5; step++) addBox(world, [1, 0.25 * step, 9], [4 + step, 0, 0]);
  addBox(world, [1, 1.5, 9], [-8, 0, 0]);
  const slope = { position: [0, 0, 7], rotation: [-0.28, 0, 0, 0.96] };
  addBox(world, [9, 0.5, 3], slope.position, { pose: slope });
  return addBox(world, [3, 0.5, 3], [0, -0.5, 0], { type: "kinematic" });
}

// Half a minute with 100 ms there and back: to the stairs, the ledge and the slope, over the lift.
async function play(serverSpeed: number) {
  const server = spawn(pathTo("build/release/tests/bin/native-server"), [String(serverSpeed)]);
  server.stderr.pipe(process.stderr);
  const answers = createInterface(server.stdout)[Symbol.asyncIterator]();
  const [up, down] = [new SimulatedLink({ delay: 0.05 }), new SimulatedLink({ delay: 0.05 })];
  const world = new World();
  const lift = build(world);
  const hero = new Character([0, 0, -5], null, LocomotionParams.everyMove());
  hero.setLocomotion({ speed });
  const client = new NetClient(world, hero);
  client.name(lift, "lift", true);

  const goals = [
    [8, 1],
    [-8.5, -1],
    [1, 8],
    [0, -6],
  ];
  const seen = new Set<string>();
  let reached = 0;
  const step = (frame: number) => {
    const { feet, ground } = hero.getState();
    const [x, z] = goals[reached % goals.length];
    const direction = { x: x - feet.x, y: 0, z: z - feet.z };
    if (Math.hypot(direction.x, direction.z) < 1) reached++;
    const jump = feet.x < -5.5 && frame % 40 > 5;
    const controls = client.getJoined() ? { direction, jump, dash: frame % 300 === 299 } : {};
    world.moveTo(lift, {
      position: [0, Math.abs((client.getNextTick() % 256) - 128) / 256 - 0.5, 0],
    });
    const report = client.step(controls);
    seen.add(report.mode);
    if (ground.body === lift) seen.add("lift");
    if (report.stepped.y > 0.05) seen.add("stairs");
    const packet = client.packet();
    if (packet) up.send(packet);
  };

  try {
    for (let frame = 0; frame < 1800; frame++) {
      for (const link of [up, down]) link.advance(dt);
      for (let packet; (packet = down.receive()); ) client.receive(packet);
      for (let { steps } = client.advance(dt); steps > 0; steps--) step(frame);
      for (let packet; (packet = up.receive()); )
        server.stdin.write(`${Buffer.from(packet).toString("hex")} `);
      server.stdin.write("\n");
      down.send(Buffer.from((await answers.next()).value as string, "hex"));
    }
  } finally {
    server.stdin.end();
  }
  return { stats: client.getStats(), seen, reached };
}

test("A WebAssembly client predicts a native server with no correction", async () => {
  const { stats, seen, reached } = await play(speed);

  assert.equal(stats.corrections, 0);
  assert.ok(stats.confirmations > 550, `${stats.confirmations} of 600 updates confirmed it`);
  assert.ok(reached >= 8, `it reached ${reached} goals`);
  for (const what of ["lift", "stairs", "mantle", "dash"]) assert.ok(seen.has(what), what);
});

test("A server whose speed differs by a thousandth corrects it", async () => {
  assert.ok((await play(speed * 1.001)).stats.corrections > 10);
});
