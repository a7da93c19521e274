import type { Bounds, RuleTable } from "../../../../core/model/index.ts";
import { SHARE } from "../../../common/rule-cells.ts";

const AMOUNT = { min: 0, max: 1000 };
const COUNT = { ...AMOUNT, whole: true };
const DISTANCE = { min: 1, max: 500, whole: true };

function valuesOf(table: RuleTable): (id: string, bounds: Bounds) => number {
  return (id, bounds) => table.row("id", id).number("value", bounds);
}

/** The numbers of the game itself. Each is explained in its row of the table. */
export function readPlayRules(table: RuleTable) {
  const value = valuesOf(table);
  return {
    faith: value("faith", COUNT),
    shrineFaith: value("shrineFaith", COUNT),
    shrineHeal: value("shrineHeal", SHARE),
    objectiveFaith: value("objectiveFaith", COUNT),
    timedStrike: value("timedStrike", AMOUNT),
    timedBlock: value("timedBlock", SHARE),
    sight: value("sight", DISTANCE),
    torch: value("torch", DISTANCE),
    wardRadius: value("wardRadius", COUNT),
    lingerTurns: value("lingerTurns", { min: 1, whole: true }),
    houndDistance: value("houndDistance", DISTANCE),
    ritualNoise: value("ritualNoise", COUNT),
    captiveHealth: value("captiveHealth", { ...AMOUNT, min: 0.01 }),
    turnLimit: value("turnLimit", { min: 1, max: 2000, whole: true }),
    restHeal: value("restHeal", SHARE),
    restFaith: value("restFaith", COUNT),
    firstPerformance: value("firstPerformance", SHARE),
  };
}

/** The thresholds of the scripted player. */
export function readTactics(table: RuleTable) {
  const value = valuesOf(table);
  return {
    spread: value("spread", DISTANCE),
    keepAway: value("keepAway", COUNT),
    holdAgainst: value("holdAgainst", COUNT),
    patience: value("patience", COUNT),
    healBelow: value("healBelow", SHARE),
    faithReserve: value("faithReserve", COUNT),
    guardAgainst: value("guardAgainst", DISTANCE),
    sentryAgainst: value("sentryAgainst", DISTANCE),
    blastAgainst: value("blastAgainst", DISTANCE),
    smiteAbove: value("smiteAbove", AMOUNT),
    shrineDetour: value("shrineDetour", { ...COUNT, min: -1 }),
    objectiveAbove: value("objectiveAbove", AMOUNT),
  };
}

export type PlayRules = Readonly<ReturnType<typeof readPlayRules>>;
export type Tactics = Readonly<ReturnType<typeof readTactics>>;
