import { Hasher } from "../../../core/random/index.ts";
import { type Floor, HALL, type Named, type Placed, type TileMap } from "./map/floor.ts";

/** Covers the tiles and all that stands on them. */
export function floorFingerprint(floor: Floor): string {
  const hasher = new Hasher().word(floor.width).word(floor.height);
  hashHalls(hasher, floor);
  floor.rooms.forEach(({ x, y, width, height }, index) => {
    hasher.word(x | (y << 8) | (width << 16) | (height << 24)).word(floor.themes[index]!.idHash);
  });
  hasher.word(floor.entrance).word(floor.exit).word(floor.objective.idHash);
  for (const tiles of [floor.shrines, floor.objectiveObjects]) {
    hasher.word(tiles.length);
    for (const tile of tiles) hasher.word(tile);
  }
  hasher.word(floor.tokens.length);
  for (const { tile, count, strength } of floor.tokens) {
    hasher.word(tile | (count << 16)).word(Math.round(strength * 100));
  }
  for (const { type } of floor.lights) hasher.word(Math.round(type.radius * 1000));
  hashPlaced(hasher, floor.lights);
  hashPlaced(hasher, floor.decor);
  return hasher.hex();
}

/** The rooms say where their own tiles are. That leaves one bit a tile, so 32 go into a word. */
function hashHalls(hasher: Hasher, { tiles }: TileMap): void {
  const view = new DataView(tiles.buffer, tiles.byteOffset, tiles.length);
  let at = 0;
  for (; at + 32 <= tiles.length; at += 32) {
    const low = eightHallBits(view, at) | (eightHallBits(view, at + 8) << 2);
    const high = eightHallBits(view, at + 16) | (eightHallBits(view, at + 24) << 2);
    hasher.word(low | (high << 4));
  }
  for (; at < tiles.length; at++) hasher.word(tiles[at]!);
}

const HALL_BITS = HALL * 0x01010101;

/** Whether each of eight tiles is a hallway, in the two lowest bits of each byte. */
const eightHallBits = (view: DataView, at: number): number =>
  ((view.getInt32(at, true) & HALL_BITS) >> 1) | (view.getInt32(at + 4, true) & HALL_BITS);

function hashPlaced(hasher: Hasher, things: readonly Placed<Named>[]): void {
  hasher.word(things.length);
  for (let index = 0; index < things.length; index++) {
    const { tile, type } = things[index]!;
    hasher.word(tile ^ type.idHash);
  }
}
