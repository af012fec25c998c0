// What clang says of the C header: its syntax tree, and the values of constant expressions.
import { execFileSync } from "node:child_process";

/** The part of a node of clang's JSON syntax tree that is read here. */
export interface Node {
  kind: string;
  name?: string;
  type?: { qualType: string };
  text?: string;
  value?: string;
  opcode?: string;
  inner?: Node[];
}

/** The declarations of the header and of any code after it, as compiled for WebAssembly. */
export function parse(header: string, after = ""): Node[] {
  const options = ["-xc", "-std=c99", "--target=wasm32", "-ffreestanding", "-w"];
  const tree = execFileSync(
    "clang",
    [...options, "-DSF_NULLABLE=_Nullable", "-fsyntax-only", "-Xclang", "-ast-dump=json", "-"],
    { input: `#include "${header}"\n${after}`, encoding: "utf8", maxBuffer: Infinity },
  );
  return (JSON.parse(tree) as Node).inner ?? [];
}

export function children(node: Node, kind: string): Node[] {
  return (node.inner ?? []).filter((child) => child.kind === kind);
}

function descendants(node: Node): Node[] {
  return [node, ...(node.inner ?? []).flatMap(descendants)];
}

/** The node's own comment on one line, or an empty text. */
export function commentOf(node: Node): string {
  const parts = children(node, "FullComment").flatMap(descendants);
  return parts
    .map((part) => part.text ?? "")
    .join("")
    .trim();
}

/** The literal that a constant is set to, with its sign. */
export function literalOf(node: Node): string {
  const parts = descendants(node);
  const sign = parts.some((part) => part.opcode === "-") ? "-" : "";
  return sign + parts.find((part) => part.value !== undefined)?.value;
}

/** The value of each integer expression, such as a `sizeof`. */
export function evaluate(header: string, expressions: string[]): Map<string, number> {
  const names = expressions.map((expression, i) => `value${i} = ${expression}`);
  const probe = parse(header, `#include <stddef.h>\nenum { ${names.join(",\n")} };`).at(-1)!;
  const values = children(probe, "EnumConstantDecl").map((node) => Number(literalOf(node)));
  return new Map(expressions.map((expression, i) => [expression, values[i]]));
}
