// Each function of the header as a method of the class that its name starts with. Its arguments are
// copied into the module's memory, and its results are read back and returned.
import { findStruct, has, presetOf } from "./api.js";
import type { Api, Call, Named, Parameter, Struct } from "./api.js";
import { bare, camel, snake } from "./text.js";
import { address, cell, comment, indented, putList, putter } from "./typescript-values.js";
import { read, readList, scalarOf, sizeOf, typeName } from "./typescript-values.js";

/** Arguments that may be left out. */
const usual: Record<string, string> = {
  blend: "1",
  level: "[]",
  max_vertices: "1024",
  ours: "[]",
  scripted: "false",
  seed: "1",
  sides: "32",
  tag: "0n",
  theirs: "[]",
};

/** What a game calls on every tick. The object keeps the result, so that there is no garbage. */
const everyTick =
  /^(step|tick|steer|move|replay|advance|follow|contacts|others|view_feet|moved_bodies|\w+_(events|breaks|crowd))$/;

/** A method, as its C parameters are worked through. */
interface Method {
  name: string;
  parameters: string[];
  before: string[];
  handed: string[];
  after: string[];
  returns: string;
  /** The private field that keeps its result. */
  kept?: string;
  /** For a list of unknown length: the statements to repeat until it has room. */
  retry?: string[];
}

function prefixOf(owner: Named): string {
  return `sf_${snake(bare(owner.name))}_`;
}

function callsOf(api: Api, owner: Named): Call[] {
  const prefix = prefixOf(owner);
  const longer = [...api.handles, ...api.structs].map(prefixOf).filter((one) => one > prefix);
  return api.calls.filter(
    ({ name, parameters }) =>
      name.startsWith(prefix) &&
      !name.endsWith("_default") &&
      !longer.some((other) => name.startsWith(other)) &&
      !parameters.some(({ type }) => has(api.callbacks, type.base)),
  );
}

// A setter changes only the fields that it is given, so it starts from what a getter reads.
function startFromGetter(api: Api, call: Call, method: Method, base: string): string | undefined {
  if (!method.name.startsWith("set_") || base === "SfControls") return undefined;
  const leading = (one: Call) => one.parameters.slice(0, -1).map(({ type }) => type.base);
  for (const getter of api.calls.filter(({ name }) => name.includes("_get_"))) {
    const whole = findStruct(api, getter.parameters.at(-1)!.type.base);
    const field = whole?.fields.find(({ type }) => type.base === base);
    if (!whole?.sized || (whole.name !== base && !field)) continue;
    if (leading(getter).join() !== leading(call).join()) continue;
    method.before.push(
      `const present = values.room(${whole.size});`,
      `values.check(wasm.${getter.name}(${method.handed.join(", ")}, present));`,
    );
    return address("present", field?.offset ?? 0);
  }
  return undefined;
}

function plainArgument(api: Api, name: string, base: string): string {
  if (has(api.handles, base)) return `values.handleOf(${name}, "${name}")`;
  if (has(api.enums, base)) return `values.choice(all${bare(base)}, ${name}, "${name}")`;
  const type = scalarOf(api, base);
  if (type === "bool") return `${name} ? 1 : 0`;
  const convert = { uint32_t: "unsigned", uint64_t: "long", char: "putText" }[type];
  return convert ? `values.${convert}(${name}, "${name}")` : name;
}

function addInput(api: Api, call: Call, method: Method, input: Parameter, isList: boolean): void {
  const { base, nullable } = input.type;
  const name = camel(input.name);
  const fallback = input.name in usual ? ` = ${usual[input.name]}` : "";
  const type = typeName(api, base);
  const struct = findStruct(api, base);
  if (isList) {
    const list = base === "uint8_t" ? "Uint8Array | ArrayBuffer" : `List<${type}>`;
    method.parameters.push(`${name}: ${list}${fallback}`);
    method.before.push(...putList(api, base, name, input.name));
    method.handed.push(`${name}At`, `${name}Count`);
  } else if (struct) {
    const present = startFromGetter(api, call, method, base);
    const put = present
      ? `write${type}(${present}, ${name}, "${name}")`
      : `${putter(api, base)}(take(${struct.size}), ${name}, "${name}")`;
    method.parameters.push(`${name}${nullable ? `?: Input<${type}> | null` : `: Input<${type}>`}`);
    method.before.push(`const ${name}At = ${nullable ? `${name} == null ? 0 : ` : ""}${put};`);
    method.handed.push(`${name}At`);
  } else {
    method.parameters.push(`${name}: ${type === "bigint" ? "bigint | number" : type}${fallback}`);
    method.handed.push(plainArgument(api, name, base));
  }
}

function addOut(method: Method, type: string, fresh: string): void {
  method.returns = type;
  if (!everyTick.test(method.name)) {
    method.parameters.push(`out: ${type} = ${fresh}`);
    return;
  }
  method.kept = `#${camel(method.name)}?: ${type};`;
  method.parameters.push(`out: ${type} = (this.#${camel(method.name)} ??= ${fresh})`);
}

function addResult(api: Api, method: Method, { name, type: { base } }: Parameter): void {
  const at = `${camel(name)}At`;
  const type = typeName(api, base);
  const struct = findStruct(api, base);
  method.before.push(
    `const ${at} = ${struct?.sized ? "values.room" : "take"}(${sizeOf(api, base)});`,
  );
  method.handed.push(at);
  if (name === "found") {
    method.after.push(`if (${cell("u8", at)} === 0) return null;`);
    return;
  }
  if (struct) addOut(method, type, `new ${type}()`);
  method.returns = method.after.length > 0 ? `${type} | null` : type;
  const value = read(api, base, at, "out");
  if (method.name === "create") method.after.push(`this.handle = ${value};`);
  else method.after.push(`return ${has(api.handles, base) ? `new ${type}(${value})` : value};`);
}

// `length` is known for a crowd's reports. Any other list says how long it is.
function addList(api: Api, method: Method, { name, type: { base } }: Parameter, length?: string) {
  const size = sizeOf(api, base);
  const at = `${camel(name)}At`;
  const room = (items: string) =>
    findStruct(api, base)?.sized ? `values.room(${size}, ${items})` : `take(${size} * ${items})`;
  if (length) {
    method.before.push(`const ${at} = ${room(length)};`);
    method.handed.push(at, length);
  } else {
    const guess = base === "uint8_t" ? "4096" : "out.length + 32";
    method.before.push("const countAt = take(4);", `let ${at}, capacity, count = ${guess};`);
    method.retry = ["capacity = count;", `${at} = ${room("capacity")};`];
    method.handed.push(at, "capacity", "countAt");
  }
  if (base === "uint8_t") {
    if (name === "packet") method.after.push("if (count === 0) return null;");
    method.after.push(`return u8.slice(${at}, ${at} + count);`);
    method.returns = `Uint8Array<ArrayBuffer>${name === "packet" ? " | null" : ""}`;
  } else {
    addOut(method, `${typeName(api, base)}[]`, "[]");
    method.after.push(`return ${readList(api, base, at, length ?? "count", "out")};`);
  }
}

function methodOf(api: Api, owner: Named, call: Call): Method {
  const name = call.name.slice(prefixOf(owner).length);
  const method: Method = {
    name,
    parameters: [],
    before: [],
    handed: [],
    after: [],
    returns: "void",
  };
  const left = [...call.parameters];
  if (has(api.handles, owner.name) && !name.startsWith("create")) {
    left.shift();
    method.handed.push("this.handle");
  }
  for (let parameter = left.shift(); parameter; parameter = left.shift()) {
    const isCounted = left[0]?.name === `${parameter.name}_count`;
    if (isCounted) left.shift();
    if (parameter.name === "size") method.handed.push(String(sizeOf(api, owner.name)));
    else if (!parameter.type.pointer || parameter.type.constant)
      addInput(api, call, method, parameter, isCounted);
    else if (isCounted) addList(api, method, parameter, "charactersCount");
    else if (left[0]?.name !== "capacity") addResult(api, method, parameter);
    else {
      left.splice(0, 2);
      addList(api, method, parameter);
    }
  }
  return method;
}

function bodyOf(call: Call, { before, handed, after, retry }: Method): string[] {
  const made = `values.check(wasm.${call.name}(${handed.join(", ")}));`;
  const calls = retry
    ? [
        "do {",
        ...indented([...retry, made, "count = u32[countAt >> 2];"]),
        "} while (count > capacity);",
      ]
    : [made];
  if (before.length === 0) return calls;
  return [
    "const mark = enter();",
    "try {",
    ...indented([...before, ...calls, ...after]),
    "} finally {",
    "  leave(mark);",
    "}",
  ];
}

function declareMethod(api: Api, owner: Named, call: Call): string[] {
  const method = methodOf(api, owner, call);
  if (presetOf(call)) method.parameters = [`out = new ${method.returns}()`];
  const parameters = `(${method.parameters.join(", ")})`;
  const isStatic = method.name.startsWith("create_") || !has(api.handles, owner.name);
  const name = `${isStatic ? "static " : ""}${camel(method.name.replace("create_", ""))}`;
  const isConstructor = method.name === "create";
  const notes = [
    call.comment,
    method.kept ? "The next call overwrites the result, unless you give an `out`." : "",
    method.before.some((line) => line.startsWith("const present")) ? "Other fields stay." : "",
  ];
  return [
    "",
    ...(method.kept ? [method.kept] : []),
    ...comment(notes.filter(Boolean).join(" ")),
    isConstructor ? `constructor${parameters} {` : `${name}${parameters}: ${method.returns} {`,
    ...indented([...(isConstructor ? ["super();"] : []), ...bodyOf(call, method)]),
    "}",
  ];
}

export function declareStatics(api: Api, struct: Struct): string[] {
  return callsOf(api, struct).flatMap((call) => declareMethod(api, struct, call));
}

/** A handle that only factories make is a plain value, so it also ends when it is collected. */
export function declareHandle(api: Api, handle: Named): string[] {
  const calls = callsOf(api, handle);
  const adopter = [
    "private constructor(handle: number) {",
    "  super();",
    "  this.handle = handle;",
    `  values.destroyWhenCollected(this, wasm.${prefixOf(handle)}destroy);`,
    "}",
  ];
  return [
    ...comment(handle.comment),
    `export class ${bare(handle.name)} extends Handle {`,
    ...indented(calls.some(({ name }) => name.endsWith("_create")) ? [] : adopter),
    ...indented(calls.flatMap((call) => declareMethod(api, handle, call))),
    "}",
    "",
  ];
}
