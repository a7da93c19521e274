import { Hasher } from "../../random/hash.ts";
import type { Floor, Placed, Named, TileMap } from "./floor.ts";

/** Covers the tiles and all that stands on them. */
export function fingerprintOf(floor: Floor): string {
  const hasher = new Hasher().word(floor.width).word(floor.height);
  hashTiles(hasher, floor);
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

/** A tile takes two bits, so sixteen go into each word. */
function hashTiles(hasher: Hasher, { tiles }: TileMap): void {
  const view = new DataView(tiles.buffer, tiles.byteOffset, tiles.length);
  let at = 0;
  for (; at + 16 <= tiles.length; at += 16) {
    hasher.word(
      view.getInt32(at, true) |
        (view.getInt32(at + 4, true) << 2) |
        (view.getInt32(at + 8, true) << 4) |
        (view.getInt32(at + 12, true) << 6),
    );
  }
  for (; at < tiles.length; at++) hasher.word(tiles[at]!);
}

function hashPlaced(hasher: Hasher, things: readonly Placed<Named>[]): void {
  hasher.word(things.length);
  for (const { tile, type } of things) hasher.word(tile ^ type.idHash);
}
