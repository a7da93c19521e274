import type { RuleFormula } from "../../../../core/model/index.ts";
import type { CellAddress } from "../../../../core/table/index.ts";

/** Past these, rules are refused. They bound the work that one seed can ask for. */
export const LIMITS = {
  areas: 100,
  contracts: 60,
  nodes: 100,
  stages: 8,
  spareLinks: 20,
  baseDefence: 100,
  refreshes: 1000,
} as const;

/** Whole numbers, both ends included. */
export interface Range {
  readonly min: number;
  readonly max: number;
  readonly minCell: CellAddress;
  readonly maxCell: CellAddress;
}

/** Items to draw from, all with weights above zero. The three lists run in step. */
export interface WeightedList<Item> {
  readonly items: readonly Item[];
  readonly weights: readonly number[];
  readonly cells: readonly CellAddress[];
}

/** The chance of drawing the item at `index`. */
export function shareOf({ weights }: WeightedList<unknown>, index: number): number {
  return weights[index]! / weights.reduce((sum, weight) => sum + weight, 0);
}

/** A row that other rows refer to. */
export interface Named {
  readonly id: string;
  readonly name: string;
  /** Its row, from 0. */
  readonly index: number;
  readonly cell: CellAddress;
}

export interface Device extends Named {
  readonly icon: string;
  readonly links: Range;
  readonly defence: Range;
  readonly alarm: number;
  readonly targetWeight: number;
  readonly targetCell: CellAddress;
}

export interface LinkRule {
  readonly from: Device;
  readonly to: Device;
  /** For hanging a new `to` from a `from`. */
  readonly weight: number;
  /** For a spare link between the two, either way up. */
  readonly spareWeight: number;
  readonly cell: CellAddress;
  readonly spareCell: CellAddress;
}

/** The link rules as they apply to one building's devices. Lists are by `Device.index`. */
export interface Wiring {
  readonly gateway: Device;
  readonly devices: WeightedList<Device>;
  /** What may hang from each device, and which of `devices` that is. */
  readonly branches: readonly (readonly { readonly rule: LinkRule; readonly choice: number }[])[];
  /** The most nodes that one free port of each device can lead to, up to the limit on nodes. */
  readonly reach: readonly number[];
  /** The fewest nodes that can fill one port of each device and meet their own minimum links. */
  readonly fill: readonly number[];
  readonly spares: readonly (readonly (LinkRule | undefined)[])[];
}

export interface NameRules {
  /** A name is one draw from each, in order. */
  readonly parts: readonly WeightedList<string>[];
  /** Distinct names, for when the draws keep giving ones that are taken. */
  readonly reserve: readonly string[];
}

export interface Building extends Named {
  readonly sector: string;
  /** Sectors count from 0, in the order that the table first names them. */
  readonly sectorIndex: number;
  readonly icon: string;
  /** How much of its lot it covers on the map, up to 1. */
  readonly size: number;
  readonly spareLinks: Range;
  readonly wiring: Wiring;
  readonly names: NameRules;
}

export interface AreaType extends Named {
  readonly weight: number;
  readonly weightCell: CellAddress;
  readonly areas: Range;
  readonly contracts: Range;
  readonly failureRating: Range;
  readonly nodes: Range;
  readonly stages: Range;
  readonly security: number;
  readonly securityCell: CellAddress;
  readonly buildings: WeightedList<Building>;
}

export interface MapRules {
  /** From 0, a honeycomb, to 1. */
  readonly irregularity: number;
  /** From 0, a round city, to 1. */
  readonly sprawl: number;
}

/** The values that each named formula may take as parameters. */
export const FORMULA_PARAMETERS = {
  nodeDefence: ["base", "security", "area", "areas", "playerLevel"],
  nodeCost: ["defence", "playerLevel"],
  alarmChance: ["defence", "alarm", "playerLevel"],
} as const;

export type Formulas = {
  readonly [Name in keyof typeof FORMULA_PARAMETERS]: RuleFormula<
    (typeof FORMULA_PARAMETERS)[Name][number]
  >;
};

export interface CityRules {
  readonly map: MapRules;
  readonly areaTypes: readonly AreaType[];
  readonly devices: readonly Device[];
  readonly formulas: Formulas;
}
