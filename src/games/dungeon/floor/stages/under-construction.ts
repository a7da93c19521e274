import type { Dice } from "../../../../core/random/index.ts";
import type { CellAddress, Problem } from "../../../../core/table/index.ts";
import { MAX_TILES, openness, type Room, type Tile } from "../map/floor.ts";
import type { RoomLayout } from "../map/layout.ts";
import { measureLayout } from "../map/measure-layout.ts";
import type { FloorPlan } from "../rules/plan.ts";

const FREE = 0;
const KEPT_CLEAR = 1;
const TAKEN = 2;
const BLOCKED = 3;

/**
 * By a bit for each passable tile round a spot, clockwise from the east: whether those beside it
 * can still reach one another along that ring once the spot is blocked.
 */
const STAYS_JOINED = Uint8Array.from({ length: 256 }, (_, ring) => {
  const isOpen = (place: number) => (ring & (1 << (place & 7))) !== 0;
  const arcEnds = [0, 2, 4, 6].filter(
    (side) => isOpen(side) && !(isOpen(side + 1) && isOpen(side + 2)),
  );
  return Number(arcEnds.length <= 1);
});

const uses = new Uint8Array(MAX_TILES);

/** An accepted layout while its features are placed. From here on nothing rejects the floor. */
export class FloorUnderConstruction {
  readonly plan: FloorPlan;
  readonly layout: RoomLayout;
  readonly path: readonly Tile[];
  readonly measurements;
  /** What the rules asked for and the floor had no place for. */
  readonly shortfalls: Problem[] = [];

  constructor(plan: FloorPlan, layout: RoomLayout, path: readonly Tile[]) {
    this.plan = plan;
    this.layout = layout;
    this.path = path;
    this.measurements = measureLayout(layout);
    uses.fill(FREE, 0, layout.tiles.length);
    for (const tile of path) uses[tile] = KEPT_CLEAR;
    this.take(path[0]!);
    this.take(path.at(-1)!);
  }

  isTaken(tile: Tile): boolean {
    return uses[tile]! >= TAKEN;
  }

  /** Not taken, nor on the critical path, nor next to an objective's object. */
  isClear(tile: Tile): boolean {
    return uses[tile] === FREE;
  }

  take(tile: Tile): void {
    uses[tile] = TAKEN;
  }

  /** Takes the tile for something solid, unless that would cut any tile off from another. */
  tryToBlock(tile: Tile): boolean {
    const { width } = this.layout;
    const ring =
      this.passable(tile + 1) |
      (this.passable(tile + width + 1) << 1) |
      (this.passable(tile + width) << 2) |
      (this.passable(tile + width - 1) << 3) |
      (this.passable(tile - 1) << 4) |
      (this.passable(tile - width - 1) << 5) |
      (this.passable(tile - width) << 6) |
      (this.passable(tile - width + 1) << 7);
    if (STAYS_JOINED[ring] === 0) return false;
    uses[tile] = BLOCKED;
    return true;
  }

  /** Blocks a tile that has nothing round it, and keeps furniture away from it. */
  standInTheOpen(tile: Tile): void {
    const { width } = this.layout;
    for (let row = tile - width; row <= tile + width; row += width) {
      uses[row - 1] = uses[row] = uses[row + 1] = KEPT_CLEAR;
    }
    uses[tile] = BLOCKED;
  }

  /** Whether nothing has been placed on the tile or on the eight round it. */
  hasSpace(tile: Tile): boolean {
    const { width } = this.layout;
    for (let row = tile - width; row <= tile + width; row += width) {
      if (this.isTaken(row - 1) || this.isTaken(row) || this.isTaken(row + 1)) return false;
    }
    return true;
  }

  private passable(tile: Tile): number {
    return openness(this.layout.tiles[tile]!) & Number(uses[tile] !== BLOCKED);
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
