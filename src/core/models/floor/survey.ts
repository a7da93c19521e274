import { ROOM, type Tile } from "./floor.ts";
import { type Layout, STEP_X, STEP_Y } from "./layout.ts";

const EAST_WEST = 0b0101;
const NORTH_SOUTH = 0b1010;

/** The shape of a finished layout, for its metrics and for furnishing its hallways. */
export interface Survey {
  readonly halls: readonly Tile[];
  /** Corners and junctions. */
  readonly bends: readonly Tile[];
  readonly deadEnds: readonly Tile[];
  /** The mean straight run, in steps. */
  readonly hallLength: number;
  /** Corners for each step of hallway. */
  readonly turnRate: number;
  /** The share of room tiles that have a wall beside them. */
  readonly cover: number;
}

export function surveyLayout(layout: Layout): Survey {
  const { width, tiles } = layout;
  const halls: Tile[] = [];
  const bends: Tile[] = [];
  const deadEnds: Tile[] = [];
  let steps = 0;
  let runEnds = 0;
  let corners = 0;
  for (let index = 0; index < layout.hallCount; index++) {
    const node = layout.hallNodes[index]!;
    const sides = layout.openSides(node);
    let ways = 0;
    for (let direction = 0; direction < 4; direction++) {
      if ((sides & (1 << direction)) === 0) continue;
      ways++;
      if ((sides & (1 << (direction ^ 2))) === 0) runEnds++;
      // A node counts its half of each two-step link, and the room's half of a doorway as well.
      if (tiles[node + 2 * (STEP_X[direction]! + STEP_Y[direction]! * width)] === ROOM) {
        runEnds++;
        steps++;
      }
    }
    steps += ways;
    halls.push(node);
    if (ways === 1) {
      deadEnds.push(node);
    } else if (sides !== EAST_WEST && sides !== NORTH_SOUTH) {
      bends.push(node);
      if (ways === 2) corners++;
    }
  }
  return {
    halls,
    bends,
    deadEnds,
    hallLength: steps / (runEnds / 2),
    turnRate: corners / steps,
    cover: countCover(layout) / layout.roomTiles,
  };
}

function countCover(layout: Layout): number {
  const { width, owners, rooms } = layout;
  let covered = 0;
  for (let index = 0; index < rooms.length; index++) {
    const room = rooms[index]!;
    const first = room.y * width + room.x;
    for (let y = 0; y < room.height; y++) {
      const stride = y === 0 || y === room.height - 1 ? 1 : room.width - 1;
      for (let x = 0; x < room.width; x += stride) {
        const tile = first + y * width + x;
        if (owners[tile] === index && layout.openSides(tile) !== 0b1111) covered++;
      }
    }
  }
  return covered;
}
