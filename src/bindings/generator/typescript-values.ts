// How TypeScript spells each C type, and reads and writes one value of it in the module's memory.
import { findStruct, has, type Api } from "./api.js";
import { bare, camel, wrap } from "./text.js";

/** Structs that an array of numbers can stand for. */
export const tuples = ["SfVec2", "SfVec3", "SfQuat", "SfTriangle"];

const scalars: Record<string, { size: number; view: string; put: string }> = {
  bool: { size: 1, view: "u8", put: "putFlag" },
  uint8_t: { size: 1, view: "u8", put: "" },
  float: { size: 4, view: "f32", put: "putFloat" },
  double: { size: 8, view: "f64", put: "putDouble" },
  int32_t: { size: 4, view: "i32", put: "putSigned" },
  uint32_t: { size: 4, view: "u32", put: "putUnsigned" },
  uint64_t: { size: 8, view: "", put: "putLong" },
};

// What the header tells only a caller who brings their own memory.
const forC = /[^.]*(needs room for|place for the hit|Keep the list alive|as many reports)[^.]*\./g;

export function comment(text: string): string[] {
  const words = text.replace(forC, "").replaceAll("`SF_", "`").trim();
  return words.length <= 90 ? [`/** ${words} */`] : ["/**", ...wrap(words, " * "), " */"];
}

export function indented(lines: string[]): string[] {
  return lines.map((line) => line && `  ${line}`);
}

export function scalarOf(api: Api, base: string): string {
  return api.ids.find(({ name }) => name === base)?.type ?? base;
}

export function typeName(api: Api, base: string, plain = false): string {
  const type = plain ? scalarOf(api, base) : base;
  if (type.startsWith("Sf")) return bare(type);
  return { bool: "boolean", uint64_t: "bigint", char: "string" }[type] ?? "number";
}

export function sizeOf(api: Api, base: string): number {
  return findStruct(api, base)?.size ?? scalars[scalarOf(api, base)]?.size ?? 4;
}

export function address(start: string, offset: number): string {
  return offset === 0 ? start : `${start} + ${offset}`;
}

export function cell(view: string, at: string): string {
  if (view === "u8") return `u8[${at}]`;
  return `${view}[${at.includes(" ") ? `(${at})` : at} >> ${view === "f64" ? 3 : 2}]`;
}

/** An expression for the value at an address. A struct is read into `out`. */
export function read(api: Api, base: string, at: string, out = ""): string {
  if (findStruct(api, base)) return `read${bare(base)}(${at}, ${out})`;
  if (has(api.enums, base)) return `all${bare(base)}[${cell("i32", at)}]`;
  if (has(api.handles, base)) return cell("u32", at);
  const type = scalarOf(api, base);
  if (type === "uint64_t") return `values.readLong(${at})`;
  return cell(scalars[type].view, at) + (type === "bool" ? " !== 0" : "");
}

/** The function that fills memory, whatever it held, with one value. */
export function putter(api: Api, base: string): string {
  if (findStruct(api, base)) return `${tuples.includes(base) ? "write" : "put"}${bare(base)}`;
  if (has(api.handles, base)) return "values.putHandle";
  return `values.${scalars[scalarOf(api, base)].put}`;
}

/** A statement that changes the value at an address. */
export function write(api: Api, base: string, at: string, value: string, name: string): string {
  if (findStruct(api, base)) return `write${bare(base)}(${at}, ${value}, "${name}");`;
  if (has(api.enums, base))
    return `${cell("i32", at)} = values.choice(all${bare(base)}, ${value}, "${name}");`;
  // In place, since a call that is not inlined would put the number on the heap.
  if (base === "float") return `${cell("f32", at)} = ${value};`;
  return `${putter(api, base)}(${at}, ${value}, "${name}");`;
}

/** Statements that copy a list into memory, and declare `NAMEAt` and `NAMECount`. */
export function putList(api: Api, base: string, list: string, field: string): string[] {
  const name = camel(field);
  if (base === "uint8_t")
    return [
      `const ${name}At = values.putBytes(${list}, "${name}");`,
      `const ${name}Count = ${list}.byteLength;`,
    ];
  const size = sizeOf(api, base);
  const parts = tuples.includes(base) ? findStruct(api, base)!.fields : [];
  const flat = parts.length > 0 ? `, ${putter(api, parts[0].type.base)}` : "";
  return [
    `const ${name}Count = values.count(${list}, ${Math.max(parts.length, 1)}, "${name}");`,
    `const ${name}At = take(${name}Count * ${size});`,
    `values.putList(${name}At, ${list}, ${size}, "${name}", ${putter(api, base)}${flat});`,
  ];
}

/** An expression that reads a list into the array `out`. */
export function readList(api: Api, base: string, at: string, count: string, out: string): string {
  const list = `${at}, ${count}, ${sizeOf(api, base)}, ${out}`;
  if (findStruct(api, base)) return `values.readStructs(${list}, read${bare(base)}, ${bare(base)})`;
  const reader = scalarOf(api, base) === "uint64_t" ? "readLong" : "readUnsigned";
  return `values.readNumbers(${list}, values.${base === "float" ? "readFloat" : reader})`;
}
