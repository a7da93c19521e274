import { expectKind, type Measure, type Run } from "../../../core/model/index.ts";
import { Dice } from "../../../core/random/index.ts";
import type { Plain, Problem } from "../../../core/table/index.ts";
import { buildFloor, type Rejection, REJECTIONS, type Watcher } from "./build-floor.ts";
import { floorToJson, floorToText } from "./describe.ts";
import { floorFingerprint } from "./fingerprint.ts";
import { type Floor, pointOf } from "./map/floor.ts";
import type { FloorMetrics } from "./metrics.ts";
import type { FloorPlan } from "./rules/plan.ts";

export const FLOOR_DETAILS: Readonly<Record<string, readonly Measure[]>> = {
  rooms: [
    { name: "quadrant", label: "Quadrant", note: "0 and 1 above, 2 and 3 below." },
    { name: "theme", label: "Theme", note: "What the room is furnished as.", role: "roomThemes" },
    { name: "width", label: "Width", unit: "tiles", note: "From wall to wall." },
    { name: "height", label: "Height", unit: "tiles", note: "From wall to wall." },
    { name: "area", label: "Area", unit: "tiles", note: "Width times height." },
  ],
  tokens: [
    { name: "x", label: "X", note: "The token's column, from 0." },
    { name: "y", label: "Y", note: "The token's row, from 0." },
    { name: "count", label: "Enemies", note: "How many enemies the token turns into." },
    { name: "strength", label: "Strength", note: "Their strength, where 1 is usual for the tier." },
  ],
  attempts: [
    { name: "rejectedBy", label: "Rejected by", note: "Blank for the attempt that was accepted." },
  ],
  objectives: [
    { name: "objective", label: "Objective", note: "The one that was drawn.", role: "objectives" },
    { name: "objects", label: "Objects", note: "How many of its objects found a place." },
  ],
};

export class FloorRun implements Run {
  readonly seed: string;
  readonly plan: FloorPlan;
  readonly floor: Floor;
  readonly metrics: FloorMetrics;
  /** What the rules asked for and this floor had no place for. */
  readonly shortfalls: readonly Problem[];
  readonly fingerprint: string;
  /** Why each earlier attempt was thrown away. */
  private readonly rejections: readonly Rejection[];

  constructor(plan: FloorPlan, seed: string, watcher?: Watcher) {
    const built = buildFloor(plan, Dice.fromSeed(seed), watcher);
    this.seed = seed;
    this.plan = plan;
    this.floor = built.floor;
    this.metrics = built.metrics;
    this.shortfalls = built.shortfalls;
    this.rejections = built.rejections;
    this.fingerprint = floorFingerprint(built.floor);
  }

  details(kind: string): Record<string, Plain>[] {
    expectKind(kind, FLOOR_DETAILS);
    const { floor } = this;
    if (kind === "rooms") {
      return floor.rooms.map(({ quadrant, width, height }, room) => {
        return { quadrant, theme: floor.themes[room]!.id, width, height, area: width * height };
      });
    }
    if (kind === "tokens") {
      return floor.tokens.map(({ tile, count, strength }) => {
        const [x, y] = pointOf(floor, tile);
        return { x, y, count, strength };
      });
    }
    if (kind === "attempts") {
      const reasons = this.rejections.map((why) => REJECTIONS[why]);
      return [...reasons, null].map((rejectedBy) => ({ rejectedBy }));
    }
    return [{ objective: floor.objective.id, objects: floor.objectiveObjects.length }];
  }

  toJson() {
    return { floor: floorToJson(this.floor) };
  }

  toText(): string {
    const shortfalls = this.shortfalls.map(({ message }) => `Shortfall: ${message}`);
    return [floorToText(this.floor), ...shortfalls].join("\n");
  }
}
