import { ROCK, type Tile } from "./floor.ts";
import type { RoomLayout } from "./layout.ts";

const EAST_WEST = 0b0101;
const NORTH_SOUTH = 0b1010;

/** By a node's open sides: how many there are, and how many straight runs end at it. */
const WAYS = Uint8Array.from(
  { length: 16 },
  (_, sides) => sides.toString(2).replaceAll("0", "").length,
);
const RUN_ENDS = WAYS.map((_, sides) => WAYS[(sides ^ (sides >> 2)) & 0b11]!);

/** The shape of a finished layout, for its metrics and for furnishing its hallways. */
export function measureLayout(layout: RoomLayout) {
  const bends: Tile[] = [];
  const deadEnds: Tile[] = [];
  // A node counts its half of each two-step link, and a doorway the room's half.
  const { doorCount: doors } = layout;
  let steps = doors;
  let runEnds = doors;
  let corners = 0;
  for (let index = 0; index < layout.hallCount; index++) {
    const node = layout.hallNodes[index]!;
    const sides = layout.openSides(node);
    steps += WAYS[sides]!;
    runEnds += RUN_ENDS[sides]!;
    if (sides === EAST_WEST || sides === NORTH_SOUTH) continue;
    (WAYS[sides] === 1 ? deadEnds : bends).push(node);
    if (WAYS[sides] === 2) corners++;
  }
  return {
    halls: layout.hallNodes.subarray(0, layout.hallCount),
    /** Corners and junctions. */
    bends,
    deadEnds,
    /** The mean straight run, in steps. */
    hallLength: steps / (runEnds / 2),
    /** Corners for each step of hallway. */
    turnRate: corners / steps,
    /** The share of room tiles that have a wall beside them. */
    cover: countCover(layout) / layout.roomTiles,
  };
}

/** Only a room's outermost tiles can have a wall beside them. */
function countCover({ width, tiles, owners, rooms }: RoomLayout): number {
  let covered = 0;
  for (let index = 0; index < rooms.length; index++) {
    const room = rooms[index]!;
    const first = room.y * width + room.x;
    const across = room.width - 1;
    const down = (room.height - 1) * width;
    for (let tile = first + 1; tile < first + across; tile++) {
      if (tiles[tile - width] === ROCK && owners[tile] === index) covered++;
      if (tiles[tile + down + width] === ROCK && owners[tile + down] === index) covered++;
    }
    for (let tile = first; tile <= first + down; tile += width) {
      const outward = tile === first ? -width : tile === first + down ? width : 0;
      const far = tile + across;
      if (owners[tile] === index && (tiles[tile - 1] === ROCK || tiles[tile + outward] === ROCK))
        covered++;
      if (owners[far] === index && (tiles[far + 1] === ROCK || tiles[far + outward] === ROCK))
        covered++;
    }
  }
  return covered;
}
