import { type Floor, ROCK, type Tile, type TileMap } from "./floor.ts";

/**
 * Whether no rock stands between the centres of two tiles. It is the same in both directions: a
 * line that passes exactly between two tiles is blocked only if both are rock.
 */
export function hasLineOfSight({ width, tiles }: TileMap, from: Tile, to: Tile): boolean {
  const across = (to % width) - (from % width);
  const down = ((to / width) | 0) - ((from / width) | 0);
  const isWide = Math.abs(across) >= Math.abs(down);
  const stepAcross = across < 0 ? -1 : 1;
  const stepDown = down < 0 ? -width : width;
  const forward = isWide ? stepAcross : stepDown;
  const sideways = isWide ? stepDown : stepAcross;
  const length = Math.abs(isWide ? across : down);
  const drift = 2 * Math.abs(isWide ? down : across);

  let tile = from;
  // How far the line lies to the side of the tile's centre; `length` is half a tile.
  let offset = 0;
  for (let step = 1; step < length; step++) {
    tile += forward;
    offset += drift;
    if (offset > length) {
      tile += sideways;
      offset -= 2 * length;
    }
    if (tiles[tile] === ROCK && (offset !== length || tiles[tile + sideways] === ROCK))
      return false;
  }
  return true;
}

/** Visits each open tile in sight of `from` and within `radius` of it, itself included. */
export function forEachInSight(
  map: TileMap,
  from: Tile,
  radius: number,
  visit: (tile: Tile, squaredDistance: number) => void,
): void {
  const { width, height, tiles } = map;
  const fromX = from % width;
  const fromY = (from / width) | 0;
  const reach = Math.floor(Math.min(radius, width + height));
  const right = Math.min(width - 1, fromX + reach);
  const bottom = Math.min(height - 1, fromY + reach);
  for (let y = Math.max(0, fromY - reach); y <= bottom; y++) {
    for (let x = Math.max(0, fromX - reach); x <= right; x++) {
      const tile = y * width + x;
      if (tiles[tile] === ROCK) continue;
      const squaredDistance = (x - fromX) * (x - fromX) + (y - fromY) * (y - fromY);
      if (squaredDistance <= radius * radius && hasLineOfSight(map, from, tile)) {
        visit(tile, squaredDistance);
      }
    }
  }
}

/** How brightly the floor's own lights shine on each tile: 0 is dark, and 1 to 255 is lit. */
export function lightLevels(floor: TileMap & Pick<Floor, "lights">): Uint8Array {
  const levels = new Uint8Array(floor.tiles.length);
  for (const { tile: source, type } of floor.lights) {
    const fade = 255 / (type.radius + 1);
    forEachInSight(floor, source, type.radius, (tile, squaredDistance) => {
      levels[tile] = Math.max(levels[tile]!, 255 - fade * Math.sqrt(squaredDistance));
    });
  }
  return levels;
}
