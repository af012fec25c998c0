// Names and comments, as each language spells them.

export const notice =
  "// Generated from include/surefoot/surefoot.h by `./dev bindings`. Do not edit.\n";

/** "SfBodyType" and "sf_world_step" without their prefixes. */
export function bare(name: string): string {
  return name.replace(/^(Sf|sf_|SF_)/, "");
}

/** "step_height" and "STEP_HEIGHT" as "StepHeight". */
export function pascal(name: string): string {
  return name.toLowerCase().replace(/(?:^|_)(.)/g, (_, letter: string) => letter.toUpperCase());
}

/** "step_height" as "stepHeight". */
export function camel(name: string): string {
  return pascal(name).replace(/^./, (letter) => letter.toLowerCase());
}

/** "BodyType" as "body_type". */
export function snake(name: string): string {
  return name.replace(/(?<=.)[A-Z]/g, "_$&").toLowerCase();
}

/** "SF_BODY_TYPE_STATIC_BODY", of "SfBodyType", as "static_body". */
export function memberOf(type: string, member: string): string {
  return member.toLowerCase().slice(snake(type).length + 1);
}

/** The words in lines of at most 100 columns, each after the prefix. */
export function wrap(words: string, prefix: string): string[] {
  const lines = words.match(new RegExp(`\\S.{0,${99 - prefix.length}}(?=\\s|$)`, "g")) ?? [];
  return lines.map((line) => prefix + line);
}
