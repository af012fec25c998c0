import { Character, Shape, World, type BodyParams, type Input } from "surefoot";

export const dt = 1 / 60;

export function addBox(
  world: World,
  half: number[],
  position: number[],
  more: Input<BodyParams> = {},
) {
  return world.addBody({ shape: Shape.box(half), pose: { position }, ...more });
}

/** A floor at a height of zero, and a character on it at the origin. */
export function yard() {
  const world = new World();
  const floor = addBox(world, [50, 0.5, 50], [0, -0.5, 0]);
  const hero = new Character([0, 0, 0]);
  world.addCharacter(hero);
  return { world, floor, hero };
}
