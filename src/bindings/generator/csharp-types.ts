// C#'s enums and structs. A struct is laid out as in C, so it crosses the border by its address.
// C# 9 gives a struct no constructor without arguments, so one whose size is still zero reads as
// the defaults, and takes them when a property is first set.
import { findStruct, has, presetOf, type Api, type Field, type Struct } from "./api.js";
import { block, file, summary, typeName, variable } from "./csharp-text.js";
import { bare, memberOf, pascal, snake } from "./text.js";

export function hasDefaults(api: Api, struct: string): boolean {
  return api.calls.some((call) => presetOf(call) === struct);
}

export function writeEnums(api: Api): string {
  const enums = api.enums.flatMap(({ name, comment, members }) => [
    ...summary(comment),
    ...block(
      `public enum ${bare(name)}`,
      members.flatMap((member) => [
        ...summary(member.comment),
        `${pascal(memberOf(name, member.name))} = ${member.value},`,
      ]),
    ),
    "",
  ]);
  const ids = api.ids.flatMap(({ name, comment, type }) => [
    ...summary(comment),
    ...block(`public enum ${bare(name)} : ${typeName(api, type)}`, [
      ...summary("Names nothing."),
      "None = 0,",
    ]),
    "",
  ]);
  return file([...enums, ...ids]);
}

// One that never grows has plain fields, a constructor and equality.
function plainStruct(api: Api, { name, fields }: Struct): string[] {
  const self = bare(name);
  const names = fields.map((field) => pascal(field.name));
  const parameters = fields.map((f) => `${typeName(api, f.type.base)} ${variable(f.name)}`);
  const inherited = "/// <inheritdoc/>";
  return block(`public partial struct ${self} : IEquatable<${self}>`, [
    ...fields.flatMap((field, i) => [
      ...summary(field.comment),
      `public ${typeName(api, field.type.base)} ${names[i]};`,
    ]),
    "",
    ...summary("Sets every field."),
    ...block(
      `public ${self}(${parameters.join(", ")})`,
      fields.map((field, i) => `${names[i]} = ${variable(field.name)};`),
    ),
    "",
    ...summary("Whether every field is the same."),
    `public static bool operator ==(${self} left, ${self} right) =>`,
    `    ${names.map((field) => `left.${field} == right.${field}`).join(" && ")};`,
    ...summary("Whether any field differs."),
    `public static bool operator !=(${self} left, ${self} right) => !(left == right);`,
    inherited,
    `public readonly bool Equals(${self} other) => this == other;`,
    inherited,
    `public readonly override bool Equals(object? obj) => obj is ${self} other && this == other;`,
    inherited,
    `public readonly override int GetHashCode() => (${names.join(", ")}).GetHashCode();`,
    inherited,
    "public readonly override string ToString() =>",
    `    FormattableString.Invariant($"(${names.map((field) => `{${field}}`).join(", ")})");`,
  ]);
}

function storage(api: Api, { name, type }: Field): string[] {
  const item = has(api.handles, type.base) ? "uint" : typeName(api, type.base);
  if (name === "size") return ["internal uint size;"];
  if (name === "spare") return [`private fixed uint spare[${type.length}];`];
  if (type.length) return [...Array(type.length).keys()].map((i) => `private ${item} ${name}${i};`);
  return [
    `private ${item === "bool" ? "byte" : item}${type.pointer ? "*" : ""} ${variable(name)};`,
  ];
}

// The property's type, its value from the stored one, and the stored one from `value`.
function conversion(api: Api, { type, optional }: Field, stored: string): [string, string, string] {
  const item = typeName(api, type.base);
  if (type.pointer) return [`${item}*`, stored, "value"];
  if (type.base === "bool") return ["bool", `${stored} != 0`, "(byte)(value ? 1 : 0)"];
  if (has(api.handles, type.base))
    return [`${item}?`, `${stored} == 0 ? null : new ${item} { Id = ${stored} }`, "value?.Id ?? 0"];
  if (!optional) return [item, stored, "value"];
  if (!findStruct(api, type.base)?.sized)
    return [`${item}?`, `Optional.Read(${stored})`, "Optional.Write(value)"];
  return [`${item}?`, `${stored}.size == 0 ? null : ${stored}`, "value?.Started() ?? default"];
}

function property(api: Api, struct: Struct, field: Field): string[] {
  const self = bare(struct.name);
  const stored = variable(field.name);
  // No member may have the name of its type: a Force's force.
  const name = pascal(field.name) === self ? "Linear" : pascal(field.name);
  const [type, get, set] = conversion(api, field, stored);
  if (field.type.length) {
    const cases = [...Array(field.type.length).keys()].map((i) => `${i} => ${field.name}${i}, `);
    return [
      `public readonly ${type} ${name}(int index) => index switch`,
      `    { ${cases.join("")}_ => throw new ArgumentOutOfRangeException(nameof(index)) };`,
    ];
  }
  if (!hasDefaults(api, struct.name)) return [`public readonly ${type} ${name} => ${get};`];
  return block(`public ${type} ${name}`, [
    `readonly get => size == 0 ? Defaults.${self}.${name} : ${get};`,
    `set { if (size == 0) this = Defaults.${self}; ${stored} = ${set}; }`,
  ]);
}

function presets(api: Api, struct: Struct): string[] {
  const self = bare(struct.name);
  return api.calls
    .filter((call) => presetOf(call) === struct.name)
    .flatMap(({ name, comment }) => [
      ...summary(comment),
      ...block(`public static ${self} ${pascal(name.slice(snake(struct.name).length + 1))}`, [
        ...block("get", [
          `${self} value;`,
          `SurefootException.Check(Native.${name}(&value, (uint)sizeof(${self})));`,
          "return value;",
        ]),
      ]),
      "",
    ]);
}

function sizedStruct(api: Api, struct: Struct): string[] {
  const self = bare(struct.name);
  const started = `internal readonly ${self} Started() => size == 0 ? Defaults.${self} : this;`;
  return block(`public unsafe partial struct ${self}`, [
    ...struct.all.flatMap((field) => storage(api, field)),
    "",
    ...presets(api, struct),
    ...struct.all
      .filter(({ comment }) => comment)
      .flatMap((field) => [...summary(field.comment), ...property(api, struct, field), ""]),
    ...(hasDefaults(api, struct.name) ? [started] : []),
  ]);
}

export function writeStructs(api: Api): string {
  const defaults = api.structs
    .filter(({ name }) => hasDefaults(api, name))
    .map(({ name }) => bare(name))
    .map((name) => `internal static readonly ${name} ${name} = ${name}.Default;`);
  return file([
    ...api.structs.flatMap((struct) => [
      ...summary(struct.comment),
      "[StructLayout(LayoutKind.Sequential)]",
      ...(struct.sized ? sizedStruct(api, struct) : plainStruct(api, struct)),
      "",
    ]),
    ...block("internal static class Defaults", defaults),
  ]);
}
