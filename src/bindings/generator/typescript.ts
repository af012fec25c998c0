// For the npm package: a class for each struct and each handle, and the module's exports.
import { findStruct, has, type Api, type Call, type Enum } from "./api.js";
import { bare, camel, memberOf, notice } from "./text.js";
import { declareHandle, declareStatics } from "./typescript-calls.js";
import { declareCodec, declareFields } from "./typescript-structs.js";
import { comment, indented, typeName } from "./typescript-values.js";

function declareEnum({ name, members, comment: text }: Enum): string[] {
  const words = members.map((member) => `"${camel(memberOf(name, member.name))}"`);
  return [
    "/**",
    ` * ${text}`,
    ...members.map((member, i) => ` * - \`${words[i]}\`: ${member.comment}`),
    " */",
    `export type ${bare(name)} = ${words.join(" | ")};`,
    `const all${bare(name)}: readonly ${bare(name)}[] = [${words.join(", ")}];`,
    "",
  ];
}

// On wasm32 a struct of several fields is passed by its address, and a handle as its number.
function declareExport(api: Api, call: Call): string {
  const parameters = call.parameters.map(({ name, type }) => {
    const isAddress = type.pointer || findStruct(api, type.base) || has(api.callbacks, type.base);
    const isLong = !isAddress && typeName(api, type.base, true) === "bigint";
    return `${camel(name)}: ${isLong ? "bigint" : "number"}`;
  });
  return `  ${call.name}(${parameters.join(", ")}): number;`;
}

export function writeTypeScript(api: Api): string {
  const constants = api.constants.filter(({ name }) => name !== "SF_UNSET");
  const unset = api.constants.find(({ name }) => name === "SF_UNSET")!;
  const structs = api.structs.flatMap((struct) => [
    ...comment(struct.comment),
    `export class ${bare(struct.name)} {`,
    ...indented([...declareFields(api, struct), ...declareStatics(api, struct)]),
    "}",
    "",
  ]);
  return [
    notice,
    'import { enter, f32, f64, i32, leave, take, u8, u32, wasm } from "../src/memory.js";',
    'import * as values from "../src/values.js";',
    'import { Handle, type Input, type List } from "../src/values.js";',
    "",
    ...api.ids.flatMap((id) => [
      ...comment(id.comment),
      `export type ${bare(id.name)} = ${typeName(api, id.type)};`,
    ]),
    "",
    ...constants.flatMap(({ name, type, value, comment: text }) => [
      ...comment(text),
      `export const ${bare(name)} = ${type === "uint64_t" ? `${value}n` : Number(value)};`,
    ]),
    `const UNSET = ${Math.fround(Number(unset.value))};`,
    "",
    ...api.enums.flatMap(declareEnum),
    ...structs,
    ...api.handles.flatMap((handle) => declareHandle(api, handle)),
    ...api.structs.flatMap((struct) => declareCodec(api, struct)),
    "/** @internal */",
    "export const errorCodes = allErrorCode;",
    "",
    "/** @internal The functions of the C API, as the WebAssembly module exports them. */",
    "export interface Exports {",
    ...api.calls.map((call) => declareExport(api, call)),
    "}",
    "",
  ].join("\n");
}
