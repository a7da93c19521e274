import { when } from "./branchless.ts";
import { buffers } from "./buffers.ts";
import { ROCK } from "./floor.ts";
import type { RoomLayout } from "./layout.ts";
import { IS_CORNER, RUN_ENDS, WAYS } from "./node-shapes.ts";

/** The shape of a finished layout. */
export function measureLayout(layout: RoomLayout) {
  const { openSides, hallNodes } = buffers;
  const { doorCount: doors, hallCount } = layout;
  // A node counts its half of each two-step link, and a doorway the room's half.
  let steps = doors;
  let runEnds = doors;
  let corners = 0;
  let deadEnds = 0;
  for (let index = 0; index < hallCount; index++) {
    const sides = openSides[hallNodes[index]!]!;
    steps += WAYS[sides]!;
    runEnds += RUN_ENDS[sides]!;
    corners += IS_CORNER[sides]!;
    deadEnds += Number(WAYS[sides] === 1);
  }
  return {
    deadEnds,
    /** The mean straight run, in steps. */
    hallLength: steps / (runEnds / 2),
    /** Corners for each step of hallway. */
    turnRate: corners / steps,
    /** The share of room tiles that have a wall beside them. */
    cover: countCover(layout) / layout.roomTiles,
  };
}

const isRock = (kind: number) => Number(kind === ROCK);

/** Only a room's outermost tiles can have a wall beside them. */
function countCover({ width, rooms }: RoomLayout): number {
  const { tiles, owners } = buffers;
  let covered = 0;
  for (let index = 0; index < rooms.length; index++) {
    const room = rooms[index]!;
    const first = room.y * width + room.x;
    const across = room.width - 1;
    const down = (room.height - 1) * width;
    for (let tile = first + 1; tile < first + across; tile++) {
      covered += when(owners[tile] === index, isRock(tiles[tile - width]!));
      covered += when(owners[tile + down] === index, isRock(tiles[tile + down + width]!));
    }
    for (let tile = first; tile <= first + down; tile += width) {
      const outward = when(tile === first + down, width) - when(tile === first, width);
      const far = tile + across;
      covered += when(
        owners[tile] === index,
        isRock(tiles[tile - 1]!) | isRock(tiles[tile + outward]!),
      );
      covered += when(
        owners[far] === index,
        isRock(tiles[far + 1]!) | isRock(tiles[far + outward]!),
      );
    }
  }
  return covered;
}
