import { BadInput, type Inputs, type Limit, settle } from "../../../../core/model/index.ts";
import { fail } from "../../../../core/table/index.ts";
import { countOf } from "../../../../core/text/index.ts";
import { clampToShare } from "../../../common/rule-cells.ts";
import { quadrantsOf } from "../map/quadrants.ts";
import { forEachKnob } from "./knobs.ts";
import { type FloorRules, type FloorSize, objectivesNear } from "./rules.ts";

/** All that is decided about a floor before the first die is thrown. */
export type FloorPlan = Readonly<ReturnType<typeof planOfSize>>;

export function depthLimit({ maxDepths }: FloorRules, tier: string): Limit {
  const max = maxDepths.get(tier);
  if (max === undefined) throw new BadInput(`there is no tier "${tier}".`);
  return { max, reason: `tier ${tier} has ${countOf(max, "floor")}` };
}

export function planFloor(rules: FloorRules, inputs: Inputs): FloorPlan {
  const { settings, sizes } = rules;
  const depth = Number(inputs.depth);
  const size = sizes.findLast((candidate) => candidate.depth <= depth) ?? sizes[0]!;

  const { max: maxDepth, reason } = depthLimit(rules, String(inputs.tier));
  // Inputs are checked against the edited rules, but also run on saved, swept and tuned ones.
  if (depth > maxDepth)
    fail(
      { table: rules.tiersTable, column: "maxDepth" },
      `${reason}, so there is no depth ${depth}. Choose a depth up to ${maxDepth}.`,
    );
  const isInformed = inputs.informed === "on";
  const wanted = rules.difficulty({
    depth,
    maxDepth,
    units: Number(inputs.units),
    health: isInformed ? Number(inputs.health) : settings.assumedHealth.value,
    faith: isInformed ? Number(inputs.faith) : settings.assumedFaith.value,
    performance: isInformed ? Number(inputs.performance) : settings.assumedPerformance.value,
  });
  return planOfSize(rules, size, clampToShare(wanted), inputs, maxDepth);
}

/** `inputs` and `maxDepth` are only recorded: they shape a floor through its size and difficulty. */
export function planOfSize(
  rules: FloorRules,
  size: FloorSize,
  difficulty: number,
  inputs: Inputs = {},
  maxDepth = size.depth,
) {
  const { settings } = rules;
  // Tables hold doubles, which would turn all arithmetic on tiles into floating point.
  const width = size.width.value | 0;
  const height = size.height.value | 0;
  const knobs = forEachKnob((id) => {
    const { easiest, hardest } = rules.knobs[id];
    return settle(easiest.value + (hardest.value - easiest.value) * difficulty);
  });

  const meanSide = (width + height) / 2;
  const minPath = Math.round(settings.minPath.value * meanSide);
  const maxPath = Math.round(settings.maxPath.value * meanSide);
  if (minPath > (width * height) / 2) {
    fail(settings.minPath.cell, `no path of ${minPath} steps fits a ${width} × ${height} floor.`);
  }

  const tolerance = settings.objectiveTolerance.value;
  return {
    rules,
    inputs,
    maxDepth,
    size,
    width,
    height,
    quadrants: quadrantsOf({ width, height }),
    /** From 0 to 1. */
    difficulty,
    knobs,
    /** Steps on the critical path; both bounds are included. */
    minPath,
    maxPath,
    objectives: objectivesNear(rules.objectives, knobs.objectiveDifficulty, tolerance),
  };
}
