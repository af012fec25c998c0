// main ROOT [check]: writes all that is generated from the C header, or fails if any of it differs.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { readApi } from "./api.js";
import { writeCpp } from "./cpp.js";
import { writeTypeScript } from "./typescript.js";

const [root, mode] = process.argv.slice(2);
const api = readApi(join(root, "include/surefoot/surefoot.h"));
const files: Record<string, string> = {
  "c/generated/fields.inc": writeCpp(api),
  "web/generated/api.ts": writeTypeScript(api),
};

for (const [name, text] of Object.entries(files)) {
  const path = join(root, "src/bindings", name);
  if (existsSync(path) && readFileSync(path, "utf8") === text) continue;
  if (mode === "check") {
    console.error(`src/bindings/${name} is out of date: run ./dev bindings`);
    process.exitCode = 1;
  } else {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
}
