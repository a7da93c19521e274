import type { Dice } from "../../../../core/random/index.ts";
import type { CellAddress, Problem } from "../../../../core/table/index.ts";
import { MAX_TILES, openness, ROCK, type Room, type Tile } from "../map/floor.ts";
import type { RoomLayout } from "../map/layout.ts";
import type { FloorPlan } from "../rules/plan.ts";

/* A tile's use is its kind, or `ROCK` once something solid stands on it, with these flags. */
const KIND = 0b0011;
const KEPT_CLEAR = 0b0100;
const TAKEN = 0b1000;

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

const passable = (tile: Tile) => openness(uses[tile]! & KIND);

/** An accepted layout while its features are placed. From here on nothing rejects the floor. */
export class FloorUnderConstruction {
  readonly plan: FloorPlan;
  readonly layout: RoomLayout;
  readonly path: readonly Tile[];
  /** What the rules asked for and the floor had no place for. */
  readonly shortfalls: Problem[] = [];

  constructor(plan: FloorPlan, layout: RoomLayout, path: readonly Tile[]) {
    this.plan = plan;
    this.layout = layout;
    this.path = path;
    uses.set(layout.tiles);
    for (let step = 0; step < path.length; step++) uses[path[step]!]! |= KEPT_CLEAR;
    this.take(path[0]!);
    this.take(path.at(-1)!);
  }

  isTaken(tile: Tile): boolean {
    return uses[tile]! >= TAKEN;
  }

  /** Not taken, nor on the critical path, nor next to an objective's object. */
  isClear(tile: Tile): boolean {
    return uses[tile]! < KEPT_CLEAR;
  }

  take(tile: Tile): void {
    uses[tile]! |= TAKEN;
  }

  /** Takes the tile for something solid, unless that would cut any tile off from another. */
  tryToBlock(tile: Tile): boolean {
    const { width } = this.layout;
    const ring =
      passable(tile + 1) |
      (passable(tile + width + 1) << 1) |
      (passable(tile + width) << 2) |
      (passable(tile + width - 1) << 3) |
      (passable(tile - 1) << 4) |
      (passable(tile - width - 1) << 5) |
      (passable(tile - width) << 6) |
      (passable(tile - width + 1) << 7);
    if (STAYS_JOINED[ring] === 0) return false;
    uses[tile] = ROCK | TAKEN;
    return true;
  }

  /** Blocks a tile that has nothing round it, and keeps furniture away from it. */
  standInTheOpen(tile: Tile): void {
    const { width } = this.layout;
    for (let row = tile - width; row <= tile + width; row += width) {
      for (let near = row - 1; near <= row + 1; near++) uses[near]! |= KEPT_CLEAR;
    }
    uses[tile] = ROCK | TAKEN;
  }

  /** Whether nothing has been placed on the tile or on the eight round it. */
  hasSpace(tile: Tile): boolean {
    const { width } = this.layout;
    for (let row = tile - width; row <= tile + width; row += width) {
      if ((uses[row - 1]! | uses[row]! | uses[row + 1]!) & TAKEN) return false;
    }
    return true;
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
  return (value + dice.fraction()) | 0;
}
