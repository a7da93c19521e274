import { type CellAddress, fail } from "../../table/problem.ts";
import type { Bounds, RuleTable } from "../rule-table.ts";
import { MAX_SIDE } from "./floor.ts";

/** A number of the rules, with the cell that a problem or an explanation leads to. */
export interface Ruled {
  readonly value: number;
  readonly cell: CellAddress;
}

/** A value that moves in a straight line from the easiest floor to the hardest. */
export interface Knob {
  readonly name: string;
  readonly easiest: Ruled;
  readonly hardest: Ruled;
}

export const ENDS = ["easiest", "hardest"] as const;

const SHARE = { min: 0, max: 1 };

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
    const read = (end: string) => ({ value: row.number(end, bounds), cell: row.cell(end) });
    const name = table.has("name") && !row.isBlank("name") ? row.text("name") : id;
    return { name, easiest: read("easiest"), hardest: read("hardest") };
  });
  for (const end of ENDS) {
    requireOrder(knobs.minRoomSize[end], knobs.maxRoomSize[end], "maxRoomSize");
  }
  return knobs;
}

/** The rules that are the same at every difficulty. */
export function readSettings(table: RuleTable) {
  const read = (id: string, bounds: Bounds): Ruled => {
    const row = table.row("id", id);
    return { value: row.number("value", bounds), cell: row.cell("value") };
  };
  const whole = (id: string, min: number, max: number) => read(id, { min, max, whole: true });
  const settings = {
    minRooms: whole("minRooms", 1, 4),
    maxRooms: whole("maxRooms", 1, 4),
    overlapChance: read("overlapChance", SHARE),
    maxOverlap: read("maxOverlap", SHARE),
    minExits: whole("minExits", 1, 4),
    maxExits: whole("maxExits", 1, 4),
    edgeMargin: whole("edgeMargin", 2, MAX_SIDE),
    generations: whole("generations", 0, 32),
    deadEndChance: read("deadEndChance", SHARE),
    ringChance: read("ringChance", SHARE),
    minPath: read("minPath", { min: 0 }),
    maxPath: read("maxPath", { min: 0 }),
    stairTries: whole("stairTries", 1, 20),
    attempts: whole("attempts", 1, 100),
    shrineSpacing: read("shrineSpacing", { min: 2 }),
    shrineClearance: read("shrineClearance", { min: 0 }),
    objectiveTolerance: read("objectiveTolerance", { min: 0 }),
    safeDistance: read("safeDistance", { min: 0 }),
    tokenSpacing: read("tokenSpacing", { min: 0 }),
    hallTokenChance: read("hallTokenChance", SHARE),
    strengthSpread: read("strengthSpread", { min: 0, max: 0.9 }),
    assumedHealth: read("assumedHealth", SHARE),
    assumedFaith: read("assumedFaith", SHARE),
    assumedPerformance: read("assumedPerformance", SHARE),
  };
  requireOrder(settings.minRooms, settings.maxRooms, "maxRooms");
  requireOrder(settings.minExits, settings.maxExits, "maxExits");
  requireOrder(settings.minPath, settings.maxPath, "maxPath");
  return settings;
}

function requireOrder(minimum: Ruled, maximum: Ruled, maximumName: string): void {
  if (minimum.value <= maximum.value) return;
  fail(
    minimum.cell,
    `the minimum, ${minimum.value}, is above the maximum, ${maximum.value}. Lower it, or raise ${maximumName}.`,
  );
}
