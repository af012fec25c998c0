// The built playground in headless Chromium. Its clock is the test's, so a slow machine changes nothing.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { runInNewContext } from "node:vm";
import * as surefoot from "surefoot";
import { addressOf, launch, serve } from "./support/browser.ts";
import { pathTo } from "./support/paths.ts";

declare global {
  interface Window {
    play(frames: number, draws: boolean): string[];
  }
}

// Frames come only from `play`, which gives the status after each. Drawing in software is slow, so
// most frames leave it out.
function takeOverFrames(): void {
  let next: FrameRequestCallback | undefined;
  let time = 0;
  let isDrawn = true;
  performance.now = () => time;
  window.requestAnimationFrame = (callback) => ((next = callback), 0);
  const gl = WebGL2RenderingContext.prototype as unknown as Record<string, () => void>;
  for (const name of ["clear", "drawArrays", "drawElements", "drawElementsInstanced"])
    gl[name] = new Proxy(gl[name], {
      apply(draw, self, values) {
        if (isDrawn) Reflect.apply(draw, self, values);
      },
    });
  window.play = (frames, draws) =>
    Array.from({ length: frames }, () => {
      isDrawn = draws;
      next?.((time += 100));
      return document.getElementById("status")?.textContent ?? "";
    });
}

const server = await serve(pathTo("build/web/playground"));
const browser = await launch();
const page = await browser.newPage({
  viewport: { width: 1280, height: 720 },
  hasTouch: true,
  permissions: ["clipboard-read", "clipboard-write"],
});
const errors: string[] = [];
page.setDefaultTimeout(120_000);
page.on("pageerror", (error) => errors.push(error.message));
page.on("console", (line) => line.type() === "error" && errors.push(line.text()));
await page.addInitScript(takeOverFrames);
await page.goto(addressOf(server));
await page.locator("#stations button").first().waitFor();
after(() => Promise.all([browser.close(), server.close()]));

const play = (seconds: number) =>
  page.evaluate((n) => window.play(n, false), Math.round(seconds * 10));
const click = (name: string) =>
  page.getByRole("button", { name, exact: true }).dispatchEvent("click");

async function feet(): Promise<number[]> {
  await play(0.1);
  return ((await page.locator("#status").getAttribute("data-feet")) ?? "").split(",").map(Number);
}

async function hold(keys: string[], seconds: number): Promise<string> {
  for (const key of keys) await page.keyboard.down(key);
  const statuses = await play(seconds);
  for (const key of keys) await page.keyboard.up(key);
  return statuses.join();
}

async function drop(name: string, text: string): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.text], file.name));
      return transfer;
    },
    { name, text },
  );
  await page.dispatchEvent("#view", "drop", { dataTransfer });
  await page.locator("#message, #hint").filter({ hasText: name }).waitFor();
}

/** One triangle, at a height of 2 in its own coordinates and 5 in the scene. */
function gltfWith(uri: string): string {
  return JSON.stringify({
    asset: { version: "2.0" },
    scene: 0,
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0, translation: [0, 3, 0] }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
    accessors: [
      {
        bufferView: 0,
        componentType: 5126,
        count: 3,
        type: "VEC3",
        min: [-9, 2, -9],
        max: [9, 2, 9],
      },
    ],
    bufferViews: [{ buffer: 0, byteLength: 36 }],
    buffers: [{ byteLength: 36, uri }],
  });
}

test("It draws the course, and leaves its picture in build/web", async () => {
  await page.keyboard.press("r");
  await play(2);
  const colours = await page.evaluate(() => {
    window.play(1, true);
    const pen = new OffscreenCanvas(64, 36).getContext("2d");
    pen?.drawImage(document.querySelector("canvas") as CanvasImageSource, 0, 0, 64, 36);
    return new Set(
      new Uint32Array(pen?.getImageData(0, 0, 64, 36).data.buffer ?? new ArrayBuffer()),
    ).size;
  });
  await page.screenshot({ path: pathTo("build/web/playground.png") });
  assert.ok(colours > 200, `${colours} colours`);
});

test("Each station's hint leads to its move", async () => {
  const tries: [station: string, move: string, first: string[], seconds: number, then: string[]][] =
    [
      ["Vault", "Vault", ["w"], 0.7, ["w", "Space"]],
      ["Mantle", "Mantle", ["w"], 1, ["w", "Space"]],
      ["Hang", "Hang", ["w"], 1, ["w", "Space"]],
      ["Ladder", "Ladder", ["w"], 1, ["w"]],
      ["Wall run", "Wall run", ["w", "Shift"], 1, ["w", "d", "Shift", "Space"]],
      ["Slide", "Slide", ["w", "Shift"], 0.6, ["w", "c"]],
      ["Swim", "Swim", ["w"], 1, []],
      ["Props", "Dash", ["w"], 0.5, ["w", "q"]],
      ["Crowd", "Fly", ["w"], 1, ["f"]],
    ];
  for (const [station, move, first, seconds, then] of tries) {
    await click(station);
    await hold(first, seconds);
    assert.match(await hold(then, 1.2), new RegExp(move), station);
  }
  await click("Stairs and slopes");
  await hold(["w"], 1.5);
  assert.ok(Math.abs((await feet())[1] - 1.6) < 0.05);
});

test("A drag turns the view, the touch stick walks that way, and a touch button jumps", async () => {
  await click("Start");
  const touch = async (target: string, ...points: [number, number][]) => {
    for (const [i, [clientX, clientY]] of points.entries()) {
      const event = { pointerType: "touch", buttons: 1, clientX, clientY };
      await page.dispatchEvent(target, i === 0 ? "pointerdown" : "pointermove", event);
    }
  };
  await touch("#view", [500, 300], [762, 300]);
  const box = await page.locator("#stick").boundingBox();
  assert.ok(box);
  await play(0.1);
  await touch("#stick", [box.x + box.width / 2, box.y + 10]);
  await play(1);
  await page.dispatchEvent("#stick", "pointerup");
  const [x, , z] = await feet();
  assert.ok(x > 3 && Math.abs(z - 23) < 0.5, `at ${x}, ${z}`);

  await touch("[data-button=jump]", [0, 0]);
  assert.match((await play(0.3)).join(), /In the air/);
  await page.dispatchEvent("[data-button=jump]", "pointerup");
});

test("A gamepad walks, and switches to first person", async () => {
  await click("Start");
  await page.evaluate(() => {
    const buttons = Array.from({ length: 16 }, (_, i) => ({ pressed: i === 3 }));
    navigator.getGamepads = () => [{ mapping: "standard", axes: [-1, 0, 0, 0], buttons } as never];
  });
  await play(1);
  await page.evaluate(() => void (navigator.getGamepads = () => []));
  assert.ok((await feet())[0] < -3);
  assert.equal(await page.locator("#switch-view").textContent(), "Third person");
  assert.ok(await page.locator("#pad").isVisible());
});

test("Tuning acts at once, and the copied code makes the same character", async () => {
  await click("Start");
  await click("Tune");
  const field = page.locator("#tuning input").nth(0);
  await field.evaluate((input: HTMLInputElement) => {
    input.value = "2";
    input.dispatchEvent(new Event("input"));
  });
  assert.match(await hold(["w"], 1), /Walk · 2\.0 m\/s$/);

  await click("Copy as code");
  await page.getByText("Copied to the clipboard.").waitFor();
  const code = await page.evaluate(() => navigator.clipboard.readText());
  await page.keyboard.press("Escape");
  await surefoot.init();
  const hero = runInNewContext(`${code} hero`, { ...surefoot }) as surefoot.Character;
  assert.deepEqual(
    hero.getLocomotion(),
    Object.assign(surefoot.LocomotionParams.everyMove(), { speed: 2 }),
  );
  assert.deepEqual(errors, []);
});

test("A dropped OBJ or glTF level is stood on, indoors if it has a roof", async () => {
  const square = (y: number) =>
    `v -9 ${y} -9\nv -9 ${y} 9\nv 9 ${y} 9\nv 9 ${y} -9\nf -4 -3 -2 -1\n`;
  await drop("hall.obj", square(7) + square(12));
  await play(1);
  assert.ok(Math.abs((await feet())[1] - 7) < 0.05);

  const corners = Buffer.from(new Float32Array([-9, 2, -9, 0, 2, 9, 9, 2, -9]).buffer);
  await drop(
    "island.gltf",
    gltfWith(`data:application/octet-stream;base64,${corners.toString("base64")}`),
  );
  await play(1);
  assert.ok(Math.abs((await feet())[1] - 5) < 0.05);
});

test("A bad file gets a clear message, and the level stays", async () => {
  const files: [string, string, RegExp][] = [
    ["castle.fbx", "", /must be a \.glb, \.gltf or \.obj/],
    ["notes.obj", "hello", /no triangles/],
    ["holed.obj", "v 0 0 0\nv 1 0 0\nf 1 2 9\n", /vertices.* is -?nan/],
    ["cut.glb", "glTF", /not glTF 2/],
    ["split.gltf", gltfWith("split.bin"), /needs split\.bin: drop the files together/],
  ];
  for (const [name, text, message] of files) {
    await drop(name, text);
    assert.match((await page.locator("#message").textContent()) ?? "", message);
    assert.ok(Math.abs((await feet())[1] - 5) < 0.05);
  }
  await click("The course");
  assert.equal((await feet())[2], 23);
  assert.deepEqual(
    errors.filter((text) => !text.includes("NaN")),
    [],
  );
});
