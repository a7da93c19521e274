import type { Floor, Tile } from "./floor.ts";

/** A thing that stands on a tile, as it is described to people and to scripts. */
export type Feature = { readonly tile: Tile; readonly name: string } & (
  | { readonly kind: "shrine" | "objective" }
  | { readonly kind: "enemy"; readonly count: number; readonly strength: number }
  | { readonly kind: "light"; readonly type: string; readonly radius: number }
  | { readonly kind: "decor"; readonly type: string }
);

export function featuresOf(floor: Floor): Feature[] {
  const name = floor.objective.objectName;
  return [
    ...floor.shrines.map((tile): Feature => ({ kind: "shrine", tile, name: "Shrine" })),
    ...floor.objectiveObjects.map((tile): Feature => ({ kind: "objective", tile, name })),
    ...floor.tokens.map((token): Feature => ({ kind: "enemy", name: "Enemy token", ...token })),
    ...floor.lights.map(({ tile, type: { id, name, radius } }): Feature => ({
      kind: "light",
      tile,
      name,
      type: id,
      radius,
    })),
    ...floor.decor.map(({ tile, type: { id, name } }): Feature => ({
      kind: "decor",
      tile,
      name,
      type: id,
    })),
  ];
}
