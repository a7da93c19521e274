import { traceTiles } from "../../../../app/preview/scene/tile-pen.ts";
import { mix } from "../../../../core/random/index.ts";
import { memoize } from "../../../../core/table/index.ts";
import { wallsOf } from "../../floor/describe.ts";
import { HALL, ROCK, ROOM, type TileMap } from "../../floor/map/floor.ts";

const SHADOW = 0.3;

/** The outlines of a map, in tiles. They are traced once and drawn at any zoom. */
export const masonryOf = memoize((map: TileMap) => {
  const { width, tiles } = map;
  const walls = wallsOf(map);
  const masonry = {
    walls: traceTiles(map, (tile) => walls[tile] === 1 || tiles[tile] !== ROCK),
    rooms: traceTiles(map, (tile) => tiles[tile] === ROOM),
    ground: traceTiles(map, (tile) => tiles[tile] !== ROCK),
    /** Where open ground meets a wall. */
    edges: new Path2D(),
    shadows: new Path2D(),
    grid: new Path2D(),
    mortar: new Path2D(),
    flagstones: new Path2D(),
    doors: new Path2D(),
  };
  const { edges, shadows, grid, mortar, flagstones, doors } = masonry;
  tiles.forEach((kind, tile) => {
    const x = tile % width;
    const y = Math.floor(tile / width);
    if (walls[tile] === 1) {
      if (walls[tile + 1] === 1 && x + 1 < width) line(mortar, x + 1, y, 0, 1);
      if (walls[tile + width] === 1) line(mortar, x, y + 1, 1, 0);
    }
    if (kind === ROCK) return;
    const [left, right, above, below] = [-1, 1, -width, width].map((step) => tiles[tile + step]);
    line(above === ROCK ? edges : grid, x, y, 1, 0);
    line(left === ROCK ? edges : grid, x, y, 0, 1);
    if (below === ROCK) line(edges, x, y + 1, 1, 0);
    if (right === ROCK) line(edges, x + 1, y, 0, 1);
    if (above === ROCK) shadows.rect(x, y, 1, SHADOW);
    if (left === ROCK) shadows.rect(x, y, SHADOW, 1);
    if (tiles[tile - width - 1] === ROCK) shadows.rect(x, y, SHADOW, SHADOW);
    if (mix(x, y << 8) % 3 === 0) flagstones.rect(x, y, 1, 1);
    if (kind !== HALL) return;
    if (left === ROOM || right === ROOM) doors.rect(x + 0.32, y, 0.36, 1);
    if (above === ROOM || below === ROOM) doors.rect(x, y + 0.32, 1, 0.36);
  });
  return masonry;
});

function line(path: Path2D, x: number, y: number, across: number, down: number): void {
  path.moveTo(x, y);
  path.lineTo(x + across, y + down);
}
