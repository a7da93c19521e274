import type { Tile } from "../../floor/map/floor.ts";
import type { Enemy, Hero, Spot, Unit } from "./unit.ts";

/** Something that has just happened in a battle. */
export type BattleEvent =
  | { readonly kind: "start" | "end" | "abandon" | "objective" }
  | { readonly kind: "move"; readonly unit: Unit; readonly path: readonly Tile[] }
  | { readonly kind: "reveal" | "hound"; readonly enemies: readonly Enemy[] }
  | { readonly kind: "miss"; readonly unit: Unit; readonly target: Unit }
  | {
      readonly kind: "hit" | "heal";
      readonly unit: Unit;
      readonly target: Unit;
      readonly amount: number;
      readonly isTimed: boolean;
    }
  | { readonly kind: "ability" | "shrine" | "work"; readonly unit: Hero; readonly at: Spot };
