// What the generated classes are built on: checks of what JavaScript would silently convert, and the
// copying of numbers and lists. Nothing here makes garbage unless it refuses.
import { errorCodes, type Quat, type Triangle, type Vec2, type Vec3 } from "../generated/api.js";
import { SurefootError } from "./error.js";
import { allocate, f32, i32, readText, take, u8, u32, u64, wasm } from "./memory.js";

/** An object that lives in the WebAssembly module until its `destroy`. */
export abstract class Handle {
  /** Its number in the C API. */
  handle = 0;

  abstract destroy(): void;
}

/**
 * What can be given for a `T`. Any field may be left out, and null turns an optional one off. A
 * vector is any object with `x`, `y` and `z`, or any array of three numbers.
 */
export type Input<T> = T extends Quat | Vec3 | Vec2 | Triangle
  ? Readonly<T> | ArrayLike<number>
  : T extends bigint
    ? bigint | number
    : T extends Handle
      ? T
      : T extends (infer Item)[]
        ? List<Item>
        : T extends object
          ? { readonly [Key in keyof T]?: Input<T[Key]> | undefined }
          : T;

/** An array or a typed array. Vectors and triangles may also come flat, three numbers each. */
export type List<T> = ArrayLike<Input<T>> | (T extends Vec3 | Triangle ? ArrayLike<number> : never);

export function refuse(name: string, value: unknown, rule: string): never {
  let shown = value instanceof Object ? "an object" : String(value);
  if (typeof value === "string") shown = `"${value}"`;
  if (Array.isArray(value)) shown = `an array of ${value.length}`;
  throw new SurefootError("badValue", `${name} is ${shown}: ${rule}`);
}

/** Throws the module's refusal, with the names in it spelt as they are here. */
export function check(code: number): void {
  if (code === 0) return;
  const message = readText(wasm.sf_error_message())
    .replace(/^sf_\w+: /, "")
    .replace(/(?<=[a-z])_([a-z])/g, (_, letter: string) => letter.toUpperCase());
  throw new SurefootError(errorCodes[code], message);
}

export function checkStruct(value: unknown, name: string): void {
  if (typeof value !== "object" || value === null) refuse(name, value, "must be an object");
}

export function refuseField(name: string, key: string, sample: object): never {
  const known = Object.keys(sample).join(", ");
  throw new SurefootError("badValue", `${name} has no field "${key}": its fields are ${known}`);
}

export function choice(all: readonly string[], value: string, name: string): number {
  const index = all.indexOf(value);
  return index >= 0 ? index : refuse(name, value, `must be one of "${all.join('", "')}"`);
}

export function handleOf(value: unknown, name: string): number {
  return value instanceof Handle ? value.handle : refuse(name, value, "must be made by Surefoot");
}

export function unsigned(value: number, name: string): number {
  if (typeof value === "number" && value >>> 0 === value) return value;
  return refuse(name, value, "must be a whole number from 0 to 4294967295");
}

export function long(value: bigint | number, name: string): bigint {
  if (typeof value === "bigint" && BigInt.asUintN(64, value) === value) return value;
  const at = take(8);
  putLong(at, value, name);
  return readLong(at);
}

export function putFlag(at: number, value: unknown, name: string): void {
  if (value !== true && value !== false) refuse(name, value, "must be true or false");
  u8[at] = value ? 1 : 0;
}

export function putFloat(at: number, value: number): void {
  f32[at >> 2] = value;
}

export function putUnsigned(at: number, value: number, name: string): void {
  u32[at >> 2] = unsigned(value, name);
}

export function putSigned(at: number, value: number, name: string): void {
  if (typeof value !== "number" || (value | 0) !== value)
    refuse(name, value, "must be a whole number");
  i32[at >> 2] = value;
}

/** A negative number has all its high bits set, so that `~layer` is a mask. */
export function putLong(at: number, value: bigint | number, name: string): void {
  if (typeof value === "bigint") {
    if (value > 0xffffffffffffffffn) refuse(name, value, "must fit in 64 bits");
    u64[at >> 3] = value;
    return;
  }
  if (!Number.isSafeInteger(value)) refuse(name, value, "must be a bigint or a whole number");
  u32[at >> 2] = value;
  u32[(at >> 2) + 1] = Math.floor(value / 2 ** 32);
}

export function putHandle(at: number, value: unknown, name: string): void {
  u32[at >> 2] = value === null ? 0 : handleOf(value, name);
}

export function putBytes(value: Uint8Array | ArrayBuffer, name: string): number {
  const bytes = value instanceof ArrayBuffer ? new Uint8Array(value) : value;
  if (!(bytes instanceof Uint8Array)) refuse(name, value, "must be a Uint8Array or an ArrayBuffer");
  const at = take(bytes.length);
  u8.set(bytes, at);
  return at;
}

export function putText(value: string, name: string): number {
  if (typeof value !== "string" || value.includes("\0")) refuse(name, value, "must be text");
  return putBytes(new TextEncoder().encode(`${value}\0`), name);
}

/** How many items a list has, which `width` numbers make up if it is flat. */
export function count(list: ArrayLike<unknown> | null, width: number, name: string): number {
  if (typeof list !== "object" || typeof list?.length !== "number")
    refuse(name, list, "must be an array");
  if (typeof list[0] !== "number") return list.length;
  if (list.length % width !== 0)
    refuse(`${name}.length`, list.length, `must be a multiple of ${width}`);
  return list.length / width;
}

type Put = (at: number, value: never, name: string) => unknown;

/** `putPart` is for the four-byte numbers of a list that may be flat. */
export function putList(
  at: number,
  list: ArrayLike<unknown>,
  size: number,
  name: string,
  putItem: Put,
  putPart?: Put,
): void {
  const isFlat = putPart !== undefined && typeof list[0] === "number";
  const put = isFlat ? putPart : putItem;
  const step = isFlat ? 4 : size;
  for (let i = 0; i < list.length; i++) put(at + i * step, list[i] as never, name);
}

export function fill(at: number, size: number, value: number): void {
  for (let i = at >> 2; i < (at + size) >> 2; i++) f32[i] = value;
}

export function keepDefaults(size: number, put: (at: number, size: number) => number): number {
  const at = allocate(size);
  check(put(at, size));
  return at;
}

/** Room for the module to fill with structs that start with their size. */
export function room(size: number, items = 1): number {
  const at = take(size * (items || 1));
  u32[at >> 2] = size;
  return at;
}

export function readFloat(at: number): number {
  return f32[at >> 2];
}

export function readUnsigned(at: number): number {
  return u32[at >> 2];
}

// A bigint lives on the heap, and the same ids are read on every tick, so those last seen are kept.
const slotBits = 14;
const longSlots = 1 << slotBits;
const longHalves = new Int32Array(2 * longSlots);
const longs = new Array<bigint>(longSlots).fill(0n);

export function readLong(at: number): bigint {
  const low = i32[at >> 2];
  const high = i32[(at >> 2) + 1];
  if ((low | high) === 0) return 0n;
  const slot = Math.imul(low ^ Math.imul(high, 0x85ebca6b), 0x9e3779b1) >>> (32 - slotBits);
  if (longHalves[2 * slot] !== low || longHalves[2 * slot + 1] !== high) {
    longHalves[2 * slot] = low;
    longHalves[2 * slot + 1] = high;
    longs[slot] = u64[at >> 3];
  }
  return longs[slot];
}

// Setting `length` would give up the array's storage.
function shorten<T>(list: T[], length: number): T[] {
  while (list.length > length) list.pop();
  return list;
}

export function readNumbers<T>(
  at: number,
  length: number,
  size: number,
  out: T[],
  read: (at: number) => T,
): T[] {
  for (let i = 0; i < length; i++) out[i] = read(at + i * size);
  return shorten(out, length);
}

/** The items that each array has ever had, for when it grows again. */
const spareItems = new WeakMap<object[], object[]>();

export function readStructs<T extends object>(
  at: number,
  length: number,
  size: number,
  out: T[],
  read: (at: number, out: T) => T,
  Item: new () => T,
): T[] {
  let items = spareItems.get(out) as T[] | undefined;
  if (!items) spareItems.set(out, (items = []));
  for (let i = 0; i < length; i++) out[i] = read(at + i * size, (items[i] ??= new Item()));
  return shorten(out, length);
}

// The module refuses a handle that the game has already destroyed, which does no harm here.
const collected = new FinalizationRegistry<() => unknown>((destroy) => destroy());

export function destroyWhenCollected(object: Handle, destroy: (handle: number) => number): void {
  collected.register(object, destroy.bind(null, object.handle));
}
