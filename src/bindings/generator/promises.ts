// What a program that is already built relies on, one fact to a line. Lines may only be added.
import { firstFields, has, type Api, type Type } from "./api.js";

function spell({ base, pointer }: Type): string {
  return base + (pointer ? "*" : "");
}

export function writePromises(api: Api): string {
  const lines = [
    ...api.enums.flatMap(({ members }) => members.map(({ name, value }) => `${name} = ${value}`)),
    ...api.structs.flatMap((struct) => [
      struct.sized && !has(struct.all, "spare")
        ? `${struct.name} may end after ${firstFields(struct).at(-1)!.name}`
        : `${struct.name} has ${struct.size} bytes`,
      ...struct.fields.map((f) => `${struct.name}: ${spell(f.type)} ${f.name} at ${f.offset}`),
    ]),
    ...api.calls.map((call) => `${call.name}(${call.parameters.map((p) => spell(p.type))})`),
  ];
  return `${lines.join("\n")}\n`;
}

export function checkPromises(before: string, now: string): void {
  const kept = new Set(now.split("\n"));
  const broken = before.split(/\r?\n/).filter((line) => !kept.has(line));
  if (broken.length > 0)
    throw new Error(
      "This would break programs that are already built. A new field goes at the end, in place of " +
        `spare words if there are any, and its comment says "Since 1.x".\n${broken.join("\n")}`,
    );
}
