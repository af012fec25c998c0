// A struct's fields in TypeScript, and the functions that carry them to and from the module's memory.
import { findStruct, has, presetOf, type Api, type Field, type Struct } from "./api.js";
import { bare, camel, memberOf, snake } from "./text.js";
import { address, cell, comment, indented, putList, read, readList } from "./typescript-values.js";
import { tuples, typeName, write } from "./typescript-values.js";

function defaultCall(api: Api, struct: string): string | undefined {
  return api.calls.find((call) => presetOf(call) === struct && call.name.endsWith("_default"))
    ?.name;
}

function isArgument(api: Api, struct: string): boolean {
  return api.calls.some(({ parameters }) =>
    parameters.some(({ type }) => type.base === struct && (type.constant || !type.pointer)),
  );
}

function isWritten(api: Api, struct: string): boolean {
  const holds = ({ name, fields }: Struct) =>
    fields.some(({ type }) => type.base === struct) && isWritten(api, name);
  return isArgument(api, struct) || api.structs.some(holds);
}

// An expression for the address of its defaults. A pose or layers has them from a struct round it.
function defaultsOf(api: Api, struct: Struct): string | undefined {
  if (defaultCall(api, struct.name)) return `default${bare(struct.name)}()`;
  if (tuples.includes(struct.name) || !isArgument(api, struct.name)) return undefined;
  for (const outer of api.structs.filter(({ name }) => defaultCall(api, name))) {
    const field = outer.fields.find(({ type, optional }) => type.base === struct.name && !optional);
    if (field) return address(`default${bare(outer.name)}()`, field.offset);
  }
  return undefined;
}

function blank(api: Api, { type, count, optional }: Field): string {
  if (count) return "[]";
  if (optional || has(api.handles, type.base)) return "null";
  if (findStruct(api, type.base)) return `new ${bare(type.base)}()`;
  const choices = api.enums.find(({ name }) => name === type.base);
  if (choices) return `"${camel(memberOf(choices.name, choices.members[0].name))}"`;
  return { boolean: "false", bigint: "0n" }[typeName(api, type.base, true)] ?? "0";
}

export function declareFields(api: Api, struct: Struct): string[] {
  const fields = struct.fields.flatMap((field) => {
    const { name, type, count, optional } = field;
    const suffix = count ? "[]" : optional || has(api.handles, type.base) ? " | null" : "";
    const value = struct.name === "SfQuat" && name === "w" ? "1" : blank(api, field);
    return [
      ...comment(field.comment),
      `${camel(name)}: ${typeName(api, type.base)}${suffix} = ${value};`,
    ];
  });
  const defaults = defaultsOf(api, struct);
  if (!defaults) return fields;
  const call = api.calls.find(({ name }) => name === defaultCall(api, struct.name));
  return [
    ...fields,
    "",
    ...comment(call?.comment ?? "The defaults."),
    "constructor() {",
    `  read${bare(struct.name)}(${defaults}, this);`,
    "}",
  ];
}

function readField(api: Api, { name, type, offset, count, optional }: Field): string {
  const at = address("at", offset);
  const out = `out.${camel(name)}`;
  const inner = findStruct(api, type.base);
  if (has(api.handles, type.base)) return `${out} = null;`;
  if (count) {
    const length = cell("u32", address("at", count.offset));
    return `${readList(api, type.base, type.pointer ? cell("u32", at) : at, length, out)};`;
  }
  if (!optional) return `${inner ? "" : `${out} = `}${read(api, type.base, at, out)};`;
  const isAbsent = inner?.sized ? `${cell("u32", at)} === 0` : `${cell("f32", at)} === UNSET`;
  const value = read(api, type.base, at, `${out} ?? new ${bare(type.base)}()`);
  return `${out} = ${isAbsent} ? null : ${value};`;
}

function writeField(api: Api, { name, type, offset, count, optional }: Field): string[] {
  const at = address("at", offset);
  const inner = findStruct(api, type.base);
  if (count)
    return [
      ...putList(api, type.base, "item", name),
      `${cell("u32", at)} = ${camel(name)}At;`,
      `${cell("u32", address("at", count.offset))} = ${camel(name)}Count;`,
    ];
  const change = write(api, type.base, at, "item", camel(name));
  if (!optional && type.base === "float")
    return [
      `if (item === null) values.refuse("${camel(name)}", item, "must be a number");`,
      change,
    ];
  if (!optional) return [change];
  if (!inner?.sized)
    return [`if (item === null) values.fill(${at}, ${inner?.size ?? 4}, UNSET);`, `else ${change}`];
  return [
    `if (item === null) values.fill(${at}, ${inner.size}, 0);`,
    `else if (${cell("u32", at)} === 0) put${bare(inner.name)}(${at}, item, "${camel(name)}");`,
    `else ${change}`,
  ];
}

// It goes by the keys that are there, which is quick for a few, and finds one that is misspelt.
function structWriter(api: Api, struct: Struct): string[] {
  const cases = struct.fields.flatMap((field) => [
    `case "${camel(field.name)}": {`,
    `  const item = value.${camel(field.name)};`,
    "  if (item === undefined) break;",
    ...indented(writeField(api, field)),
    "  break;",
    "}",
  ]);
  return [
    "values.checkStruct(value, name);",
    "for (const key in value) {",
    "  switch (key) {",
    ...indented(indented(cases)),
    "    default:",
    `      values.refuseField(name, key, new ${bare(struct.name)}());`,
    "  }",
    "}",
  ];
}

// Arrays part ways first, as a read that may give undefined puts each number on the heap.
function tupleWriter(api: Api, { name, fields }: Struct): string[] {
  const each = (value: (field: Field, i: number) => string) =>
    fields.map((field, i) => {
      const line = write(api, field.type.base, address("at", field.offset), value(field, i), "?");
      return `  ${line.replace('"?"', "name")}`;
    });
  const keys = fields.map((field) => field.name).join(", ");
  return [
    `const rule = "must be {${keys}} or ${fields.length} numbers";`,
    "if (Array.isArray(value) || ArrayBuffer.isView(value)) {",
    "  const numbers = value as ArrayLike<number>;",
    `  if (numbers.length !== ${fields.length}) values.refuse(name, value, rule);`,
    ...each((_, i) => `numbers[${i}]`),
    "} else {",
    `  const parts = value as ${bare(name)};`,
    `  if (parts == null || typeof parts.${fields[0].name} !== "number") values.refuse(name, value, rule);`,
    ...each((field) => `parts.${field.name}`),
    "}",
  ];
}

function declareFunction(signature: string, body: string[]): string[] {
  return [`function ${signature} {`, ...indented(body), "}", ""];
}

// It reads before it writes, as after each write the engine would look the view of memory up again.
function tupleReader(api: Api, { fields }: Struct): string[] {
  const parts = fields.map(
    ({ name, type, offset }) => `${name} = ${read(api, type.base, address("at", offset))}`,
  );
  return [`const ${parts.join(", ")};`, ...fields.map(({ name }) => `out.${name} = ${name};`)];
}

/** `readX`, `defaultX`, `writeX` to change what is in memory, and `putX` to start from defaults. */
export function declareCodec(api: Api, struct: Struct): string[] {
  const type = bare(struct.name);
  const isTuple = tuples.includes(struct.name);
  const lines = declareFunction(`read${type}(at: number, out: ${type}): ${type}`, [
    ...(isTuple ? tupleReader(api, struct) : struct.fields.map((field) => readField(api, field))),
    "return out;",
  ]);
  const call = defaultCall(api, struct.name);
  if (call) {
    const kept = `${camel(snake(type))}Defaults`;
    lines.push(
      `let ${kept} = 0;`,
      ...declareFunction(`default${type}(): number`, [
        `return (${kept} ||= values.keepDefaults(${struct.size}, wasm.${call}));`,
      ]),
    );
  }
  if (!isWritten(api, struct.name)) return lines;

  const parameters = `(at: number, value: Input<${type}>, name: string): number`;
  const body = isTuple ? tupleWriter(api, struct) : structWriter(api, struct);
  lines.push(...declareFunction(`write${type}${parameters}`, [...body, "return at;"]));
  if (isTuple || !(call || isArgument(api, struct.name))) return lines;
  const defaults = defaultsOf(api, struct);
  return [
    ...lines,
    ...declareFunction(`put${type}${parameters}`, [
      defaults
        ? `wasm.memcpy(at, ${defaults}, ${struct.size});`
        : `values.fill(at, ${struct.size}, 0);`,
      `return write${type}(at, value, name);`,
    ]),
  ];
}
