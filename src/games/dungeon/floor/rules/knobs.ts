import type { Bounds, RuleRow, RuleTable } from "../../../../core/model/index.ts";
import { type CellAddress, fail } from "../../../../core/table/index.ts";
import { optionalText, SHARE } from "../../../common/rule-cells.ts";
import { MAX_SIDE } from "../map/floor.ts";

/** A number of the rules, with the cell that a problem or an explanation leads to. */
export interface RuleNumber {
  readonly value: number;
  readonly cell: CellAddress;
}

export function readRuleNumber(row: RuleRow, column: string, bounds: Bounds): RuleNumber {
  return { value: row.number(column, bounds), cell: row.cell(column) };
}

/** A value that moves in a straight line from the easiest floor to the hardest. */
export interface Knob {
  readonly name: string;
  readonly easiest: RuleNumber;
  readonly hardest: RuleNumber;
}

export const ENDS = ["easiest", "hardest"] as const;

/** Gives an object with one entry for each knob. */
export function forEachKnob<Value>(make: (id: KnobId, bounds: Bounds) => Value) {
  return {
    minRoomSize: make("minRoomSize", { min: 3, max: MAX_SIDE }),
    maxRoomSize: make("maxRoomSize", { min: 3, max: MAX_SIDE }),
    hallLength: make("hallLength", { min: 2, max: MAX_SIDE }),
    hallVariance: make("hallVariance", { min: 0, max: MAX_SIDE }),
    turnChance: make("turnChance", SHARE),
    enemyTokens: make("enemyTokens", { min: 0, max: 500 }),
    enemiesPerToken: make("enemiesPerToken", { min: 1, max: 20 }),
    enemyStrength: make("enemyStrength", { min: 0.01, max: 100 }),
    objectiveDifficulty: make("objectiveDifficulty", {}),
  };
}

export type KnobId =
  | "minRoomSize"
  | "maxRoomSize"
  | "hallLength"
  | "hallVariance"
  | "turnChance"
  | "enemyTokens"
  | "enemiesPerToken"
  | "enemyStrength"
  | "objectiveDifficulty";

export type Knobs = Readonly<Record<KnobId, Knob>>;

export function readKnobs(table: RuleTable): Knobs {
  const knobs = forEachKnob((id, bounds) => {
    const row = table.row("id", id);
    const read = (end: string) => readRuleNumber(row, end, bounds);
    const name = optionalText(table, row, "name") || id;
    return { name, easiest: read("easiest"), hardest: read("hardest") };
  });
  for (const end of ENDS) {
    requireOrder(knobs.minRoomSize[end], knobs.maxRoomSize[end], "maxRoomSize");
  }
  return knobs;
}

export function requireOrder(minimum: RuleNumber, maximum: RuleNumber, maximumName: string): void {
  if (minimum.value <= maximum.value) return;
  fail(
    minimum.cell,
    `the minimum, ${minimum.value}, is above the maximum, ${maximum.value}. Lower it, or raise ${maximumName}.`,
  );
}
