// For the C library itself: which field of a C++ struct each field of a C struct stands for.
import { firstFields, has, presetOf, type Api, type Field, type Struct } from "./api.js";
import { bare, memberOf, notice } from "./text.js";

function visit(api: Api, struct: Struct, field: Field): string {
  const rest = `cpp.${field.name}, "${struct.name}::${field.name}"`;
  const choices = api.enums.find(({ name }) => name === field.type.base);
  if (field.count) return `visit.list(c.${field.name}, c.${field.count.name}, ${rest});`;
  if (choices) return `visit.choice(c.${field.name}, ${rest});`;
  return `visit(c.${field.name}, ${rest});`;
}

function leastSize(struct: Struct): string {
  const last = firstFields(struct).at(-1)!;
  return last === struct.all.at(-1) || has(struct.all, "spare")
    ? `sizeof(${struct.name})`
    : `offsetof(${struct.name}, ${last.name}) + sizeof(${struct.name}::${last.name})`;
}

function fieldsOf(api: Api, struct: Struct): string[] {
  return [
    "template <>",
    `struct Fields<${struct.name}> : Mirror<mirror::${bare(struct.name)}, ${struct.fields.length}> {`,
    ...(struct.sized
      ? [
          `    static constexpr Sizing sizing{"${struct.name}::size",`,
          `                                   ${leastSize(struct)}};`,
        ]
      : []),
    "    static void each(auto& c, auto& cpp, auto& visit) {",
    ...struct.fields.map((field) => `        ${visit(api, struct, field)}`),
    "    }",
    "};",
    "",
  ];
}

function macro(name: string, items: string[]): string[] {
  return [[`#define ${name}(X)`, ...items.map((item) => `    X(${item})`)].join(" \\\n"), ""];
}

export function writeCpp(api: Api): string {
  const enums = api.enums.flatMap(({ name, members }) => [
    "template <>",
    `inline constexpr int choices<mirror::${bare(name)}> = ${members.length};`,
    ...members.map(
      (member) =>
        `static_assert(int(mirror::${bare(name)}::${memberOf(name, member.name)}) == ${member.name});`,
    ),
    "",
  ]);
  const defaults = api.calls.filter((call) => presetOf(call) && call.name.endsWith("_default"));
  return [
    notice,
    ...enums,
    ...api.structs.flatMap((struct) => fieldsOf(api, struct)),
    ...macro(
      "SF_EACH_SIZED_STRUCT",
      api.structs.filter(({ sized }) => sized).map(({ name }) => name),
    ),
    ...macro(
      "SF_EACH_DEFAULT",
      defaults.map((call) => `${call.name}, ${presetOf(call)}, ${call.parameters[0].name}`),
    ),
    ...macro(
      "SF_EACH_FUNCTION",
      api.calls.map(({ name }) => name),
    ),
  ].join("\n");
}
