import { readText, wasm } from "./memory.js";

export * from "../generated/api.js";
export { SurefootError } from "./error.js";
export { init } from "./memory.js";
export { addObject, shapeOf, type ThreeObject } from "./three.js";
export type { Handle, Input, List } from "./values.js";

/** The library's version: "1.2.3". */
export function version(): string {
  return readText(wasm.sf_version());
}

/** The instructions that the controller runs on. All give the same bits. */
export function vectorPath(): string {
  return readText(wasm.sf_vector_path());
}
