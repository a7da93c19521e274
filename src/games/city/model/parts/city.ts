import type { AreaType, Building, Device, LinkRule } from "../rules/rules.ts";

export type MapPoint = readonly [x: number, y: number];

/** What a node sets against an intruder. */
export interface Rating {
  readonly defence: number;
  readonly cost: number;
  /** The chance that hacking it gets the intruder caught. */
  readonly alarmChance: number;
}

export interface NetworkNode extends Rating {
  readonly device: Device;
  readonly x: number;
  readonly y: number;
}

/** Joins two nodes by their indexes. Unless it is a spare, `to` hangs from `from`. */
export interface NetworkLink {
  readonly from: number;
  readonly to: number;
  readonly isSpare: boolean;
  readonly rule: LinkRule;
}

/** The node of every network where the intruder starts. */
export const GATEWAY = 0;

/** One hack: `node` is entered from `from`, on the way to the target of `stage` (from 1). */
export interface IntrusionStep {
  readonly from: number;
  readonly node: number;
  readonly stage: number;
}

export interface Intrusion {
  readonly route: readonly IntrusionStep[];
  readonly cost: number;
  readonly caughtChance: number;
  readonly expectedPenalty: number;
}

export interface Network {
  readonly nodes: readonly NetworkNode[];
  readonly links: readonly NetworkLink[];
  /** The node to reach in each stage. */
  readonly targets: readonly number[];
  readonly intrusion: Intrusion;
}

export interface Terms {
  /** From 1, within its area. */
  readonly number: number;
  readonly company: string;
  readonly building: Building;
  readonly failureRating: number;
}

export interface Contract extends Terms, Network {}

/** An area's place on the map. */
export interface District {
  /** From 1. Every area but the first borders one with a lower number. */
  readonly number: number;
  /** Convex, and not closed: the last corner joins the first. */
  readonly polygon: readonly MapPoint[];
  /** The numbers of the areas that share a border with it. */
  readonly neighbours: readonly number[];
}

export interface Area extends District {
  readonly type: AreaType;
  /** How often its contracts have been drawn again. */
  readonly refreshes: number;
  readonly contracts: readonly Contract[];
}

export interface City {
  readonly playerLevel: number;
  readonly areas: readonly Area[];
}
