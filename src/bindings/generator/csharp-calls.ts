// C#'s imports of the C functions, and a class for each handle whose methods call them.
//
// sf_world_step(world, dt, report) becomes `StepReport World.Step(float dt)`: the first argument is
// the object, the first result is returned, a list is a span, and an error is thrown. A `get` with
// no arguments is a property, a `create` is a constructor, and a `destroy` is `Dispose`.
import { findStruct, has, presetOf, type Api, type Call, type Parameter } from "./api.js";
import { block, file, summary, typeName, variable } from "./csharp-text.js";
import { bare, camel, pascal, snake } from "./text.js";

/** Arguments that C must be given, and C# may leave out. */
const usualValues: Record<string, string> = {
  blend: "1",
  level: "default",
  max_vertices: "1024",
  ours: "default",
  reports: "default",
  scripted: "false",
  seed: "1",
  sides: "32",
  tag: "0",
  theirs: "default",
};

/** One argument of a method, which stands for one or more of the C function's. */
interface Argument {
  name: string;
  type: string;
  /** What the C function is passed. */
  passed: string;
  /** Statements before the call. */
  before?: string[];
  /** The `fixed` statement round the call. */
  pin?: string;
  usual?: string;
  role?: "result" | "room";
  /** For a result, its value; for room, the type of its items. */
  value?: string;
}

function lowered(text: string): string {
  return text[0].toLowerCase() + text.slice(1);
}

function listArgument(api: Api, { name, type }: Parameter, isRoom: boolean): Argument {
  const self = variable(name);
  const isHandle = has(api.handles, type.base);
  const isSized = findStruct(api, type.base)?.sized;
  const item = typeName(api, type.base);
  let items = isHandle ? `Lists.Ids(${self})` : self;
  if (isSized && type.constant) items = `Lists.Started(${self}, Defaults.${item})`;
  const size = `if (!${self}.IsEmpty) ${self}[0].size = (uint)sizeof(${item});`;
  return {
    name: self,
    type: `${type.constant ? "ReadOnlySpan" : "Span"}<${item}>`,
    passed: `${self}Start, (uint)${self}.Length${isRoom ? ", &count" : ""}`,
    before: [...(isSized && !type.constant ? [size] : []), ...(isRoom ? ["int count;"] : [])],
    pin: `fixed (void* ${self}Start = &MemoryMarshal.GetReference(${items}))`,
    usual: usualValues[name],
    role: isRoom ? "room" : undefined,
    value: item,
  };
}

function resultArgument(api: Api, { name, type }: Parameter): Argument {
  const self = `${camel(name)}Result`;
  const item = typeName(api, type.base);
  const isHandle = has(api.handles, type.base);
  const start = findStruct(api, type.base)?.sized
    ? `var ${self} = new ${item} { size = (uint)sizeof(${item}) };`
    : `${isHandle ? "uint" : item} ${self} = default;`;
  const value = isHandle ? `new ${item} { Id = ${self} }` : self;
  const passed = `&${self}`;
  return { name: variable(name), type: item, passed, before: [start], role: "result", value };
}

function singleArgument(api: Api, parameter: Parameter): Argument {
  const { base, pointer, constant, nullable } = parameter.type;
  const name = variable(parameter.name);
  const plain = { name, type: typeName(api, base), usual: usualValues[parameter.name] };
  if (has(api.handles, base) && !pointer) return { ...plain, passed: `${name}?.Id ?? 0` };
  if (base === "char") {
    const pin = `fixed (byte* ${name}Start = Lists.Text(${name}))`;
    return { name, type: "string", passed: `${name}Start`, pin };
  }
  if (base === "void") return { ...plain, passed: `(void*)${name}` };
  if (!pointer) return { ...plain, passed: base === "bool" ? `(byte)(${name} ? 1 : 0)` : name };
  if (!constant) return resultArgument(api, parameter);
  if (!findStruct(api, base)!.sized) return { ...plain, passed: `&${name}` };
  if (nullable)
    return { ...plain, passed: `${name}.size == 0 ? null : &${name}`, usual: "default" };
  const start = `if (${name}.size == 0) ${name} = Defaults.${plain.type};`;
  return { ...plain, passed: `&${name}`, before: [start] };
}

function argumentsOf(api: Api, parameters: Parameter[]): Argument[] {
  const [first, second] = parameters;
  if (!first) return [];
  if (second?.name === "capacity")
    return [listArgument(api, first, true), ...argumentsOf(api, parameters.slice(3))];
  if (second?.name === `${first.name}_count`)
    return [listArgument(api, first, false), ...argumentsOf(api, parameters.slice(2))];
  return [singleArgument(api, first), ...argumentsOf(api, parameters.slice(1))];
}

function statements(call: Call, all: Argument[]): string[] {
  const pins = all.flatMap(({ pin }) => pin ?? []);
  const passed = all.map((argument) => argument.passed).join(", ");
  return [
    ...all.flatMap(({ before }) => before ?? []),
    ...pins,
    `${pins.length ? "    " : ""}SurefootException.Check(Native.${call.name}(${passed}));`,
  ];
}

// Those that may be left out go last.
function inOrder(all: Argument[]): Argument[] {
  return [...all.filter(({ usual }) => !usual), ...all.filter(({ usual }) => usual)];
}

function declare(all: Argument[]): string {
  const one = ({ name, type, role, usual }: Argument) =>
    `${role === "result" ? "out " : ""}${type} ${name}${usual ? ` = ${usual}` : ""}`;
  return inOrder(all).map(one).join(", ");
}

// A method that gives a list in memory of the object's own, which grows as it must.
function reusingMethod(call: Call, name: string, all: Argument[], room: Argument): string[] {
  const buffer = `${lowered(name)}Buffer`;
  const passed = inOrder(all).map((argument) => (argument === room ? buffer : argument.name));
  const comment = call.comment.replace(/ It needs room for .*/, "");
  const others = all.filter((argument) => argument !== room);
  return [
    `private ${room.value}[]? ${buffer};`,
    "",
    ...summary(`${comment} The span lasts until this is called again.`),
    ...block(`public Span<${room.value}> ${name}(${declare(others)})`, [
      `${buffer} ??= new ${room.value}[16];`,
      "int count;",
      `while ((count = ${name}(${passed.join(", ")})) > ${buffer}.Length)`,
      `    ${buffer} = new ${room.value}[2 * count];`,
      `return new Span<${room.value}>(${buffer}, 0, count);`,
    ]),
    "",
  ];
}

// `self` stands for the object, unless the method is static.
function method(call: Call, name: string, self: Argument[], rest: Argument[]): string[] {
  const [returned, ...outs] = rest.filter(({ role }) => role === "result");
  const room = rest.find(({ role }) => role === "room");
  const declared = rest.filter((argument) => argument !== returned);
  const type = room ? "int" : (returned?.type ?? "void");
  const more = " It fills the span, and gives a count, which is larger if there are more.";
  return [
    ...(room ? reusingMethod(call, name, declared, room) : []),
    ...summary(call.comment + (room ? more : "")),
    ...block(`public ${self.length ? "" : "static "}${type} ${name}(${declare(declared)})`, [
      ...statements(call, [...self, ...rest]),
      ...outs.map((out) => `${out.name} = ${out.value};`),
      ...(room ? ["return count;"] : returned ? [`return ${returned.value};`] : []),
    ]),
    "",
  ];
}

const object: Argument = { name: "this", type: "", passed: "Id" };

function property(api: Api, getter: Call, name: string, result: Argument, setter?: Call): string[] {
  const set = (call: Call) => {
    const value = singleArgument(api, { ...call.parameters[1], name: "value" });
    return block("set", statements(call, [object, value]));
  };
  return [
    ...summary(
      setter ? `${getter.comment} On setting: ${lowered(setter.comment)}` : getter.comment,
    ),
    ...block(`public ${result.type} ${name}`, [
      ...block("get", [...statements(getter, [object, result]), `return ${result.value};`]),
      ...(setter ? set(setter) : []),
    ]),
    "",
  ];
}

function member(api: Api, owner: string, call: Call): string[] {
  const action = call.name.slice(snake(owner).length + 1);
  const all = argumentsOf(api, call.parameters);
  const partner = (from: string, to: string) =>
    api.calls.find(
      ({ name, parameters }) => name === call.name.replace(from, to) && parameters.length === 2,
    );
  if (action === "destroy") {
    const destroy = `private protected override ErrorCode Destroy() => Native.${call.name}(Id);`;
    return [destroy, ""];
  }
  if (action === "create") {
    const body = [...statements(call, all), `Id = ${all.at(-1)!.passed.slice(1)};`];
    const head = `public ${bare(owner)}(${declare(all.slice(0, -1))})`;
    return [...summary(call.comment), ...block(head, body), ""];
  }
  if (action.startsWith("create_")) return method(call, pascal(action.slice(7)), [], all);
  if (action.startsWith("set_") && partner("_set_", "_get_")) return [];
  if (action.startsWith("get_") && all.length === 2)
    return property(api, call, pascal(action.slice(4)), all[1], partner("_get_", "_set_"));

  const rest = all.slice(1);
  const whole = method(call, pascal(action), [object], rest);
  if (rest.filter(({ role }) => role === "result").length < 2) return whole;
  if (!call.parameters.at(-1)!.type.nullable) return whole;
  const unwanted = { ...rest.at(-2)!, passed: `${rest.at(-2)!.passed}, null` };
  return [...whole, ...method(call, pascal(action), [object], [...rest.slice(0, -2), unwanted])];
}

function classOf(api: Api, name: string, comment: string): string[] {
  const calls = api.calls.filter((call) => ownerOf(api, call) === name);
  const hasConstructor = has(calls, `${snake(name)}_create`);
  const destroy = calls.find((call) => call.name.endsWith("_destroy"))!;
  return [
    ...summary(`${comment} Disposing of it ${lowered(destroy.comment)}`),
    ...block(`public sealed unsafe partial class ${bare(name)} : NativeObject`, [
      ...(hasConstructor ? [] : [`internal ${bare(name)}() { }`, ""]),
      ...calls.flatMap((call) => member(api, name, call)),
    ]),
    "",
  ];
}

// The type of the function's first or last argument, if the function is named after it.
function ownerOf(api: Api, call: Call): string | undefined {
  const types = call.parameters.map(({ type }) => type.base);
  return [types[0], types.at(-1)].find(
    (type) => type && call.name.startsWith(`${snake(type)}_`) && !has(api.ids, type),
  );
}

function structMethod(api: Api, call: Call, owner: string): string[] {
  const self = { ...object, passed: "&self", before: ["var self = Started();"] };
  const name = pascal(call.name.slice(snake(owner).length + 1));
  const lines = method(call, name, [self], argumentsOf(api, call.parameters.slice(1)));
  return [...block(`public unsafe partial struct ${bare(owner)}`, lines), ""];
}

function library(api: Api): string[] {
  const texts = api.calls.filter(({ returns }) => returns.pointer);
  return block("public static unsafe class Library", [
    ...api.constants.flatMap(({ name, comment, type, value }) => [
      ...summary(comment),
      `public const ${typeName(api, type)} ${pascal(bare(name))} = ${value}${type === "float" ? "f" : ""};`,
    ]),
    ...texts.flatMap(({ name, comment }) => [
      ...summary(comment),
      `public static string ${pascal(bare(name))} => Marshal.PtrToStringAnsi(Native.${name}())!;`,
    ]),
  ]);
}

export function writeObjects(api: Api): string {
  const others = api.calls.flatMap((call) => {
    const owner = ownerOf(api, call);
    if (presetOf(call) || call.returns.pointer || has(api.handles, owner ?? "")) return [];
    if (!owner) throw new Error(`${call.name} is named after neither its first nor its last type`);
    return structMethod(api, call, owner);
  });
  return file([
    ...api.handles.flatMap(({ name, comment }) => classOf(api, name, comment)),
    ...others,
    ...summary("The native library's constants and version."),
    ...library(api),
  ]);
}

// Only numbers, vectors and addresses cross, so no runtime has anything to marshal or to generate.
export function writeImports(api: Api): string {
  const typeOf = ({ base, pointer }: Parameter["type"]) => {
    if (pointer) return "void*";
    return has(api.handles, base) ? "uint" : base === "bool" ? "byte" : typeName(api, base);
  };
  const imports = api.calls.flatMap(({ name, returns, parameters }) => {
    const list = parameters.map((p) => `${typeOf(p.type)} ${variable(p.name)}`).join(", ");
    return [
      "[DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]",
      `internal static extern ${returns.pointer ? "IntPtr" : "ErrorCode"} ${name}(${list});`,
    ];
  });
  return file(block("internal static unsafe partial class Native", imports));
}
