// The WebAssembly module, views of its memory, and the stack on which a call's arguments are laid out.
import { decompress } from "lzma1";
import type { Exports } from "../generated/api.js";
import { binary } from "./binary.js";
import { SurefootError } from "./error.js";

interface Module extends Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: number): number;
  free(at: number): void;
  memcpy(to: number, from: number, size: number): number;
}

/** In bytes. What does not fit, such as a mesh, is allocated for the length of its call. */
const stackSize = 1 << 16;
const mostMemory = 2 ** 31;

/** @internal */
export let wasm = new Proxy({} as Module, {
  get() {
    throw new SurefootError("wrongState", "Surefoot has not started: first call `await init()`");
  },
});
export let u8 = new Uint8Array();
export let i32 = new Int32Array();
export let u32 = new Uint32Array();
export let f32 = new Float32Array();
export let f64 = new Float64Array();
export let u64 = new BigUint64Array();

let bottom = 0;
let top = 0;
let end = 0;
const overflow: number[] = [];
let started: Promise<void> | undefined;

function viewMemory(): void {
  const { buffer } = wasm.memory;
  u8 = new Uint8Array(buffer);
  i32 = new Int32Array(buffer);
  u32 = new Uint32Array(buffer);
  f32 = new Float32Array(buffer);
  f64 = new Float64Array(buffer);
  u64 = new BigUint64Array(buffer);
}

// The C library asks for an environment, which is empty, and for files only to say why it aborts.
function importsOf(module: WebAssembly.Module): WebAssembly.Imports {
  const answers: Record<string, (...values: number[]) => unknown> = {
    emscripten_notify_memory_growth: viewMemory,
    environ_get: () => 0,
    environ_sizes_get: (count, size) => (u32[count >> 2] = u32[size >> 2] = 0),
  };
  const abort = () => {
    throw new SurefootError("outOfMemory", "Surefoot stopped, most likely for lack of memory");
  };
  const imports: WebAssembly.Imports = {};
  for (const { module: from, name } of WebAssembly.Module.imports(module))
    (imports[from] ??= {})[name] = answers[name] ?? abort;
  return imports;
}

// The module lies in a script, so that no bundler or server needs to be told of a second file. LZMA
// makes it a quarter smaller than a server's gzip would.
async function start(): Promise<void> {
  const text = atob(binary);
  const packed = new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
  const module = await WebAssembly.compile(decompress(packed) as Uint8Array<ArrayBuffer>);
  const instance = await WebAssembly.instantiate(module, importsOf(module));
  wasm = instance.exports as unknown as Module;
  viewMemory();
  wasm._initialize();
  bottom = top = allocate(stackSize);
  end = bottom + stackSize;
}

/** Starts Surefoot. Wait for it before anything else. A second call does nothing. */
export function init(): Promise<void> {
  return (started ??= start());
}

export function allocate(size: number): number {
  const at = size < mostMemory ? wasm.malloc(size) : 0;
  if (at === 0) throw new SurefootError("outOfMemory", `there is no memory for ${size} more bytes`);
  return at;
}

/** Begins a call, and gives the mark for `leave`. Calls nest, as a game's getter may make one. */
export function enter(): number {
  top += 8;
  return top - 8;
}

/** Memory that lasts until the call leaves. It may grow the module's, and so replace the views. */
export function take(size: number): number {
  if (size > end - top) {
    const at = allocate(size || 1);
    overflow.push(at);
    return at;
  }
  const at = top;
  top += (size + 7) & ~7;
  return at;
}

export function leave(mark: number): void {
  top = mark;
  while (overflow.length > 0 && mark === bottom) wasm.free(overflow.pop() ?? 0);
}

export function readText(at: number): string {
  return new TextDecoder().decode(u8.subarray(at, u8.indexOf(0, at)));
}
