import {
  type Inputs,
  type Limits,
  type Model,
  type Prepared,
  seedBySeed,
} from "../../../core/model/index.ts";
import { requireFeasible } from "./feasibility.ts";
import { FLOOR_DETAILS, FloorRun } from "./floor-run.ts";
import { MAX_DEPTH } from "./map/floor.ts";
import { FLOOR_METRICS } from "./metrics.ts";
import { depthLimit, planFloor } from "./rules/plan.ts";
import { DIFFICULTY_FORMULA, FLOOR_ROLES, type FloorRules, readFloorRules } from "./rules/rules.ts";

export interface PreparedFloors extends Prepared<FloorRun> {
  readonly rules: FloorRules;
  maxDepth(tier: string): number;
  limits(inputs: Inputs): Limits;
}

const SHARE = { kind: "number", min: 0, max: 1, step: 0.05 } as const;

export const floorModel: Model<PreparedFloors> = {
  name: "floor",
  label: "Floor",
  note: "Generates a dungeon floor to suit the squad that is about to enter it.",
  version: 1,
  roles: FLOOR_ROLES,
  formulas: [DIFFICULTY_FORMULA],
  inputs: [
    {
      kind: "key",
      name: "tier",
      label: "Tier",
      note: "The dungeon, which sets the maximum depth.",
      role: "tiers",
      column: "id",
    },
    {
      kind: "number",
      name: "depth",
      label: "Depth",
      note: "The floor's number, from the top, up to the tier's maximum depth.",
      default: 1,
      min: 1,
      max: MAX_DEPTH,
      step: 1,
    },
    {
      kind: "number",
      name: "units",
      label: "Living units",
      note: "How many of the squad are alive.",
      default: 4,
      min: 1,
      max: 8,
      step: 1,
    },
    {
      ...SHARE,
      name: "health",
      label: "Health",
      note: "The share of their health that the living units have.",
      default: 1,
    },
    {
      ...SHARE,
      name: "faith",
      label: "Faith",
      note: "The share of its Faith that the squad has left.",
      default: 1,
    },
    {
      ...SHARE,
      name: "performance",
      label: "Performance",
      note: "How well recent floors went, from 0 (badly) to 1 (with ease).",
      default: 0.5,
    },
    {
      kind: "switch",
      name: "informed",
      label: "Informed",
      note: "Whether health, Faith and performance shape the floor.",
      default: "on",
    },
  ],
  metrics: FLOOR_METRICS,
  details: FLOOR_DETAILS,
  prepare(source) {
    const rules = readFloorRules(source);
    requireFeasible(rules);
    return {
      rules,
      maxDepth: (tier) => depthLimit(rules, tier).max,
      limits: ({ tier }) => ({ depth: depthLimit(rules, String(tier)) }),
      ...seedBySeed((inputs) => {
        const plan = planFloor(rules, inputs);
        return (seed) => new FloorRun(plan, seed);
      }),
    };
  },
};
