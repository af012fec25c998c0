import { join } from "node:path";

/** From the top of the project. */
export function pathTo(path: string): string {
  return join(import.meta.dirname, "../../..", path);
}
