// For the npm package: an interface for each struct, its layout on wasm32, and the module's exports.
import { findStruct, has, type Api, type Call, type Field, type Struct } from "./api.js";
import { bare, camel, memberOf, notice, pascal, wrap } from "./text.js";

const scalars: Record<string, string> = {
  bool: "bool",
  float: "f32",
  double: "f64",
  int32_t: "i32",
  uint32_t: "u32",
  uint64_t: "u64",
};

function comment(text: string, indent = ""): string[] {
  const words = text.replace(/^Optional\. /, "").replaceAll("`SF_", "`");
  const line = `${indent}/** ${words} */`;
  return line.length <= 100
    ? [line]
    : [`${indent}/**`, ...wrap(words, `${indent} * `), `${indent} */`];
}

function typeName(base: string): string {
  if (base.startsWith("Sf")) return bare(base);
  return { bool: "boolean", uint64_t: "bigint" }[base] ?? "number";
}

// How a value lies in memory: as a scalar, as a handle, or as the struct of that name.
function storage(api: Api, base: string): string {
  if (has(api.handles, base)) return "handle";
  if (has(api.enums, base)) return "i32";
  return scalars[api.ids.find(({ name }) => name === base)?.type ?? base] ?? bare(base);
}

function declareStruct(api: Api, struct: Struct): string[] {
  const member = ({ name, type, count, optional }: Field) => {
    const item = has(api.handles, type.base) ? "Handle" : typeName(type.base);
    return `  ${camel(name)}: ${item}${count ? "[]" : ""}${optional ? " | null" : ""};`;
  };
  return [
    ...comment(struct.comment),
    `export interface ${bare(struct.name)} {`,
    ...struct.fields.flatMap((field) => [...comment(field.comment, "  "), member(field)]),
    "}",
    "",
  ];
}

function layOut(api: Api, struct: Struct): string[] {
  const entry = ({ name, type, offset, count, optional }: Field) => {
    const parts = [`offset: ${offset}`, `type: "${storage(api, type.base)}"`];
    if (optional) parts.push("optional: true");
    if (type.pointer) parts.push("pointer: true");
    if (count) parts.push(`countOffset: ${count.offset}`);
    return `    ${camel(name)}: { ${parts.join(", ")} },`;
  };
  return [
    `export const ${bare(struct.name)}Layout = {`,
    `  size: ${struct.size},`,
    `  sized: ${struct.sized},`,
    "  fields: {",
    ...struct.fields.map(entry),
    "  },",
    "} as const;",
    "",
  ];
}

// On wasm32 a struct of several fields is passed by its address, and a handle as its number.
function declareCall(api: Api, call: Call): string[] {
  const parameters = call.parameters.map(({ name, type }) => {
    if (type.pointer || findStruct(api, type.base) || has(api.callbacks, type.base))
      return `${camel(name)}: Pointer`;
    if (has(api.handles, type.base)) return `${camel(name)}: Handle`;
    return `${camel(name)}: ${type.base === "bool" ? "0 | 1" : typeName(type.base)}`;
  });
  const returns = call.returns.pointer ? "Pointer" : "ErrorCode";
  return [...comment(call.comment, "  "), `  ${call.name}(${parameters.join(", ")}): ${returns};`];
}

export function writeTypeScript(api: Api): string {
  const literal = (type: string, value: string) =>
    type === "uint64_t" ? `${value}n` : String(type === "float" ? Math.fround(+value) : +value);
  return [
    notice,
    "/** An address in the module's memory. Zero is null. */",
    "export type Pointer = number;",
    "/** Names a world, a shape or any other object of the module's. Zero names none. */",
    "export type Handle = number;",
    "",
    ...api.ids.flatMap((id) => [
      ...comment(id.comment),
      `export type ${bare(id.name)} = ${typeName(id.type)};`,
    ]),
    "",
    ...api.constants.flatMap((constant) => [
      ...comment(constant.comment),
      `export const ${bare(constant.name)} = ${literal(constant.type, constant.value)};`,
    ]),
    "",
    ...api.enums.flatMap(({ name, members, comment: text }) => [
      ...comment(text),
      `export enum ${bare(name)} {`,
      ...members.flatMap((member) => [
        ...comment(member.comment, "  "),
        `  ${pascal(memberOf(name, member.name))} = ${member.value},`,
      ]),
      "}",
      "",
    ]),
    ...api.structs.flatMap((struct) => declareStruct(api, struct)),
    "// Layouts on wasm32, in bytes. A struct that is `sized` starts with its size, as a u32.",
    "",
    ...api.structs.flatMap((struct) => layOut(api, struct)),
    "/** Every layout, by the name that a field's `type` gives. */",
    "export const layouts = {",
    ...api.structs.map(({ name }) => `  ${bare(name)}: ${bare(name)}Layout,`),
    "} as const;",
    "",
    "/** The functions of the C API, as WebAssembly exports them. */",
    "export interface Exports {",
    ...api.calls.flatMap((call) => declareCall(api, call)),
    "}",
    "",
  ].join("\n");
}
