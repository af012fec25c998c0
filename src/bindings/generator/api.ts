// The C header as a description that knows its conventions. A declaration that breaks one, or has no
// comment, stops the generator.
import { children, commentOf, evaluate, literalOf, parse, type Node } from "./clang.js";

export interface Named {
  name: string;
  comment: string;
}

/** A C type. `base` is what is left without the pointer, the array and the qualifiers. */
export interface Type {
  base: string;
  pointer: boolean;
  constant: boolean;
  nullable: boolean;
  length?: number;
}

export interface Field extends Named {
  type: Type;
  /** On wasm32, in bytes. */
  offset: number;
  /** Its comment starts with "Optional." */
  optional: boolean;
  /** The field that counts the items of this pointer or array. */
  count?: Field;
}

export interface Struct extends Named {
  /** On wasm32, in bytes. */
  size: number;
  /** Whether it starts with `size`, and so can grow. */
  sized: boolean;
  /** In the order of memory. */
  all: Field[];
  /** Without `size`, `spare` and the counts of lists. */
  fields: Field[];
}

export interface Constant extends Named {
  type: string;
  value: string;
}

export interface Enum extends Named {
  members: Constant[];
}

export interface Parameter {
  name: string;
  type: Type;
}

export interface Call extends Named {
  returns: Type;
  parameters: Parameter[];
}

export interface Api {
  handles: Named[];
  ids: (Named & { type: string })[];
  callbacks: Named[];
  enums: Enum[];
  constants: Constant[];
  structs: Struct[];
  calls: Call[];
}

function typeOf(text: string): Type {
  const length = /\[(\d+)\]/.exec(text);
  return {
    base: /^(?:const )?(\w+)/.exec(text)![1].replace("_Bool", "bool"),
    pointer: text.includes("*"),
    constant: text.startsWith("const "),
    nullable: text.includes("_Nullable"),
    length: length ? Number(length[1]) : undefined,
  };
}

function named(node: Node, owner = ""): Named {
  const comment = commentOf(node);
  if (!comment) throw new Error(`${owner}${node.name} has no comment`);
  return { name: node.name!, comment };
}

function structOf(node: Node): Struct {
  const isPlumbing = (name?: string) => name === "size" || name === "spare";
  const all = children(node, "FieldDecl").map((field): Field => {
    const { name, comment } = isPlumbing(field.name)
      ? { name: field.name!, comment: "" }
      : named(field, `${node.name}::`);
    const optional = comment.startsWith("Optional.");
    return { name, comment, optional, type: typeOf(field.type!.qualType), offset: 0 };
  });
  const members = all.filter((field) => !isPlumbing(field.name));
  for (const list of members.filter(({ type }) => type.pointer || type.length)) {
    list.count = all.find((field) => field.name === `${list.name}_count`);
    if (!list.count) throw new Error(`${node.name}::${list.name} has no count`);
  }
  const fields = members.filter((field) => !members.some((list) => list.count === field));
  return { ...named(node), size: 0, sized: all[0].name === "size", all, fields };
}

// The members of an enum follow the typedef that names it. Any others are constants.
function addEnum(api: Api, node: Node, before: Node): void {
  const members = children(node, "EnumConstantDecl").map((member) => ({
    ...named(member),
    type: "int32_t",
    value: "",
  }));
  if (before.kind === "TypedefDecl" && before.type?.qualType === "int32_t")
    api.enums.push({ ...named(before), members });
  else api.constants.push(...members);
}

function add(api: Api, node: Node): void {
  const type = node.type?.qualType ?? "";
  if (node.kind === "RecordDecl") {
    const fields = children(node, "FieldDecl");
    if (fields.length === 1 && fields[0].name === "id") api.handles.push(named(node));
    else api.structs.push(structOf(node));
  } else if (node.kind === "TypedefDecl" && type.startsWith("uint")) {
    api.ids.push({ ...named(node), type });
  } else if (node.kind === "TypedefDecl" && type.includes("(*)")) {
    api.callbacks.push(named(node));
  } else if (node.kind === "VarDecl") {
    api.constants.push({ ...named(node), type: typeOf(type).base, value: literalOf(node) });
  } else if (node.kind === "FunctionDecl") {
    const parameters = children(node, "ParmVarDecl").map((parameter) => ({
      name: parameter.name!,
      type: typeOf(parameter.type!.qualType),
    }));
    api.calls.push({ ...named(node), returns: typeOf(type.split("(")[0]), parameters });
  }
}

function measure(api: Api, header: string): void {
  const wanted = new Map<string, (value: number) => void>();
  for (const struct of api.structs) {
    wanted.set(`sizeof(${struct.name})`, (value) => (struct.size = value));
    for (const field of struct.all)
      wanted.set(`offsetof(${struct.name}, ${field.name})`, (value) => (field.offset = value));
  }
  for (const constant of [...api.constants, ...api.enums.flatMap(({ members }) => members)])
    if (!constant.value) wanted.set(constant.name, (value) => (constant.value = String(value)));
  for (const [expression, value] of evaluate(header, [...wanted.keys()]))
    wanted.get(expression)!(value);
}

export function findStruct(api: Api, name: string): Struct | undefined {
  return api.structs.find((struct) => struct.name === name);
}

export function has(list: Named[], name: string): boolean {
  return list.some((item) => item.name === name);
}

/** The fields that the struct was first released with: a later one's comment says "Since 1.x". */
export function firstFields(struct: Struct): Field[] {
  const later = struct.all.findIndex(({ comment }) => /\bSince \d/.test(comment));
  return later < 0 ? struct.all : struct.all.slice(0, later);
}

/** The struct that a function such as `sf_surface_default` fills with ready values. */
export function presetOf(call: Call): string | undefined {
  const [first, second] = call.parameters;
  return call.parameters.length === 2 && second.name === "size" ? first.type.base : undefined;
}

export function readApi(header: string): Api {
  const api: Api = {
    handles: [],
    ids: [],
    callbacks: [],
    enums: [],
    constants: [],
    structs: [],
    calls: [],
  };
  const nodes = parse(header);
  nodes.forEach((node, i) => {
    if (node.kind === "EnumDecl") addEnum(api, node, nodes[i - 1]);
    else if (/^sf/i.test(node.name ?? "")) add(api, node);
  });
  measure(api, header);
  for (const { type } of api.structs.flatMap(({ fields }) => fields)) {
    const inner = findStruct(api, type.base);
    if (inner?.sized && !has(inner.all, "spare"))
      throw new Error(`${inner.name} lies inside another struct, so it needs spare words`);
  }
  return api;
}
