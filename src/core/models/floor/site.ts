import type { Dice } from "../../random/dice.ts";
import type { CellAddress, Problem } from "../../table/problem.ts";
import { MAX_TILES, type Room, type Tile } from "./floor.ts";
import type { Layout } from "./layout.ts";
import type { FloorPlan } from "./plan.ts";
import { type Survey, surveyLayout } from "./survey.ts";

const FREE = 0;
const ON_PATH = 1;
const TAKEN = 2;

const uses = new Uint8Array(MAX_TILES);

/** An accepted layout while its features are placed. From here on nothing rejects the floor. */
export class Site {
  readonly plan: FloorPlan;
  readonly layout: Layout;
  readonly path: readonly Tile[];
  readonly survey: Survey;
  /** What the rules asked for and the floor had no place for. */
  readonly shortfalls: Problem[] = [];

  constructor(plan: FloorPlan, layout: Layout, path: readonly Tile[]) {
    this.plan = plan;
    this.layout = layout;
    this.path = path;
    this.survey = surveyLayout(layout);
    uses.fill(FREE, 0, layout.tiles.length);
    for (const tile of path) uses[tile] = ON_PATH;
    this.take(path[0]!);
    this.take(path.at(-1)!);
  }

  isTaken(tile: Tile): boolean {
    return uses[tile] === TAKEN;
  }

  /** Neither taken nor on the critical path. */
  isClear(tile: Tile): boolean {
    return uses[tile] === FREE;
  }

  take(tile: Tile): void {
    uses[tile] = TAKEN;
  }

  /** Any tile of the room that is at least `inset` tiles in from its walls. */
  drawTile(room: Room, inset: number, dice: Dice): Tile {
    const x = room.x + inset + dice.below(room.width - 2 * inset);
    const y = room.y + inset + dice.below(room.height - 2 * inset);
    return y * this.layout.width + x;
  }

  fallShort(place: CellAddress, message: string): void {
    this.shortfalls.push({ place, message, severity: "warning" });
  }
}

/** Rounds up as often as the fraction says, so that the mean is the value itself. */
export function roundByChance(value: number, dice: Dice): number {
  return Math.floor(value + dice.fraction());
}
