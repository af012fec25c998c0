// main ROOT [check]: writes all that is generated from the C header, or fails if any of it differs.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { readApi } from "./api.js";
import { writeCpp } from "./cpp.js";
import { writeImports, writeObjects } from "./csharp-calls.js";
import { writeEnums, writeStructs } from "./csharp-types.js";
import { checkPromises, writePromises } from "./promises.js";
import { writeTypeScript } from "./typescript.js";

const [root, mode] = process.argv.slice(2);
const api = readApi(join(root, "include/surefoot/surefoot.h"));
const files: Record<string, string> = {
  "c/generated/fields.inc": writeCpp(api),
  "c/generated/promises.txt": writePromises(api),
  "dotnet/generated/Enums.cs": writeEnums(api),
  "dotnet/generated/Native.cs": writeImports(api),
  "dotnet/generated/Objects.cs": writeObjects(api),
  "dotnet/generated/Structs.cs": writeStructs(api),
  "web/generated/api.ts": writeTypeScript(api),
};

const promised = join(root, "src/bindings/c/generated/promises.txt");
if (existsSync(promised)) checkPromises(readFileSync(promised, "utf8"), writePromises(api));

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
