import type { Bounds, RuleTable } from "../../../../core/model/index.ts";
import { SHARE } from "../../../common/rule-cells.ts";
import { MAX_SIDE } from "../map/floor.ts";
import { readRuleNumber, requireOrder } from "./knobs.ts";

/** The rules that are the same at every difficulty. */
export function readSettings(table: RuleTable) {
  const read = (id: string, bounds: Bounds) => readRuleNumber(table.row("id", id), "value", bounds);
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
