// The archive, installed in an empty project outside this one, as a game would have it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { build, createServer } from "vite";
import { addressOf, launch, serve } from "./support/browser.ts";
import { pathTo } from "./support/paths.ts";

const recorded = readFileSync(pathTo("tests/same_bits/hashes.txt"), "utf8").trim().split(/\r?\n/);
const courtyard = recorded.find((line) => line.startsWith("courtyard "));

const root = mkdtempSync(join(tmpdir(), "surefoot-game-"));
const run = (program: string, ...words: string[]) =>
  execFileSync(program, words, { cwd: root, encoding: "utf8" }).trim();
writeFileSync(join(root, "package.json"), '{ "type": "module" }');
run(
  "npm",
  "install",
  "--prefer-offline",
  "--silent",
  "--no-audit",
  pathTo("build/web/surefoot.tgz"),
);
cpSync(pathTo("tests/web/game"), root, { recursive: true });
cpSync(pathTo("demos/web/hello.ts"), join(root, "hello.ts"));

const browser = await launch();
after(async () => {
  await browser.close();
  rmSync(root, { recursive: true });
});

async function outputAt(address: string): Promise<string | null> {
  const page = await browser.newPage();
  await page.goto(address, { timeout: 120_000 });
  const text = await page.locator("output").textContent({ timeout: 120_000 });
  await page.close();
  return text;
}

// Runs a program whose only needs are no arguments and somewhere to print. It is sent to a page as
// text, so it uses nothing outside itself.
async function printedBy(base64: string): Promise<string[]> {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const module = await WebAssembly.compile(bytes);
  const memory = () => (instance.exports.memory as WebAssembly.Memory).buffer;
  let text = "";
  const answers: Record<string, (...values: number[]) => void> = {
    args_sizes_get: (count) => new DataView(memory()).setUint32(count, 1, true),
    fd_write(_, parts, count, written) {
      const view = new DataView(memory());
      const before = text.length;
      for (let at = parts; at < parts + 8 * count; at += 8) {
        const part = new Uint8Array(
          memory(),
          view.getUint32(at, true),
          view.getUint32(at + 4, true),
        );
        text += String.fromCharCode(...part);
      }
      view.setUint32(written, text.length - before, true);
    },
  };
  const imports: WebAssembly.Imports = {};
  for (const { module: from, name } of WebAssembly.Module.imports(module))
    (imports[from] ??= {})[name] = answers[name] ?? (() => 0);
  const instance = await WebAssembly.instantiate(module, imports);
  try {
    (instance.exports._start as () => void)();
  } catch (error) {
    // It traps when its call to exit returns.
    if (!(error instanceof WebAssembly.RuntimeError)) throw error;
  }
  return text.trim().split("\n");
}

test("The manual's loop walks in an empty project", () => {
  // The near side of the ball is 8 m from the start.
  assert.match(run("node", "hello.ts"), /^Landed at \d\.\d m\/s\.\nGoal at 8 m\.$/);
});

test("It has the project's version, and the licences of all that is in it", () => {
  const installed = join(root, "node_modules/surefoot");
  const project = readFileSync(pathTo("CMakeLists.txt"), "utf8");
  const { version } = JSON.parse(readFileSync(join(installed, "package.json"), "utf8")) as {
    version: string;
  };
  assert.ok(project.includes(`project(surefoot VERSION ${version} `), version);
  for (const name of ["ccd", "emscripten", "glm", "lzma1", "musl", "xsimd"]) {
    const folder = join(installed, "licences", name);
    const text = readdirSync(folder).map((file) => readFileSync(join(folder, file), "utf8"));
    assert.match(text.join(), /Permission is hereby granted|Redistribution and use/, name);
  }
});

test("Its types pass a game's strict check", () => {
  run("tsc", "--strict", "--noEmit", "--module", "nodenext", "hello.ts", "courtyard.ts");
});

test("The courtyard's recorded hash holds through the package in Node", () => {
  assert.equal(run("node", "main.ts"), courtyard);
});

test("It holds in Chromium under Vite's development server, with no settings", async (context) => {
  const server = await createServer({
    root,
    logLevel: "error",
    server: { host: "127.0.0.1", port: 0 },
  });
  context.after(() => server.close());
  assert.equal(await outputAt(addressOf(await server.listen())), courtyard);
});

test("It holds in Chromium from Vite's build, which is under 400 KB gzipped", async (context) => {
  await build({
    root,
    logLevel: "error",
    build: { rolldownOptions: { output: { entryFileNames: "game.js" } } },
  });
  const server = await serve(join(root, "dist"));
  context.after(() => server.close());
  assert.equal(await outputAt(addressOf(server)), courtyard);

  const download = gzipSync(readFileSync(join(root, "dist/game.js")), { level: 9 }).length;
  const archive = statSync(pathTo("build/web/surefoot.tgz")).size;
  context.diagnostic(`a page downloads ${download} bytes, and the archive has ${archive}`);
  assert.ok(download < 400_000);
  assert.ok(archive < 400_000);
});

test("Every recorded hash holds in Node and in Chromium", async () => {
  const program = readFileSync(pathTo("build/web/wasm/same-bits.wasm"), "base64");
  assert.deepEqual(await printedBy(program), recorded);
  assert.deepEqual(await (await browser.newPage()).evaluate(printedBy, program), recorded);
});
