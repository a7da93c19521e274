import type { Floor } from "./floor.ts";

/** The things that stand on tiles, as they are described to people and to scripts. */
export function featuresOf({ shrines, objective, objectiveObjects, tokens, lights, decor }: Floor) {
  return [
    ...shrines.map((tile) => ({ kind: "shrine" as const, tile, name: "Shrine" })),
    ...objectiveObjects.map((tile) => {
      return { kind: "objective" as const, tile, name: objective.objectName };
    }),
    ...tokens.map((token) => ({ kind: "enemy" as const, name: "Enemy token", ...token })),
    ...lights.map(({ tile, type: { id, name, radius } }) => {
      return { kind: "light" as const, tile, name, type: id, radius };
    }),
    ...decor.map(({ tile, type: { id, name } }) => {
      return { kind: "decor" as const, tile, name, type: id };
    }),
  ];
}
