import { pointOf, ROCK, type Tile, type TileMap } from "../../floor/floor.ts";
import { lightLevels } from "../../floor/sight.ts";
import type { Sketch } from "../../floor/steps.ts";
import { type Brush, imageOfTiles } from "./brush.ts";
import { FLAME, glyphOfLook, type Marker, MARKERS } from "./glyphs.ts";
import { masonryOf } from "./masonry.ts";
import type { Palette } from "./palette.ts";

/** Below this many pixels to a tile, joints and decoration would only be noise. */
const DETAIL_ZOOM = 3.5;

/** Walls, ground, doorways, decoration and lights. */
export function paintGround(brush: Brush, sketch: Sketch): void {
  const { palette, zoom } = brush;
  const masonry = masonryOf(sketch);
  const isDetailed = zoom >= DETAIL_ZOOM;
  const hairline = brush.atLeast(0.04, 0.6);

  brush.fill(masonry.walls, palette.wall);
  if (isDetailed) brush.stroke(masonry.mortar, palette.mortar, hairline);
  brush.fill(masonry.ground, isDetailed ? palette.hall : palette.distant);
  if (isDetailed) brush.fill(masonry.rooms, palette.room);
  const glow = glowOf(sketch, palette);
  if (glow) brush.wash(glow, masonry.ground, true);
  if (isDetailed) {
    brush.fill(masonry.flagstones, palette.flagstone);
    brush.stroke(masonry.grid, palette.grid, hairline);
    brush.fill(masonry.shadows, palette.shadow);
    brush.fill(masonry.doors, palette.door);
    for (const { tile, type } of sketch.decor ?? []) {
      const colour = type.look === "puddle" || type.look === "well" ? palette.water : palette.decor;
      brush.glyph(glyphOfLook(type.look), tile, colour, {
        quarters: facing(sketch, tile, type.look),
      });
    }
    for (const { tile } of sketch.lights ?? []) {
      brush.glyph(FLAME, tile, palette.flame, { size: 0.85 });
    }
  }
  brush.stroke(masonry.edges, palette.outline, brush.atLeast(0.11, isDetailed ? 1 : 0.5));
}

/** Stairs, shrines, objective objects and enemy tokens. */
export function paintMarkers(brush: Brush, sketch: Sketch): void {
  const { palette, zoom } = brush;
  const pixels = Math.min(17, 4 + 1.5 * zoom);
  const size = brush.atLeast(1, pixels);
  const mark = (marker: Marker, tile: Tile) => {
    const { plate, glyph, colour } = MARKERS[marker];
    brush.glyph(plate, tile, palette[colour], { size, rim: palette.onMarker });
    if (zoom >= DETAIL_ZOOM) brush.glyph(glyph, tile, palette.onMarker, { size });
  };
  for (const { tile, count } of sketch.tokens ?? []) {
    mark("enemy", tile);
    if (zoom < 1.5 * DETAIL_ZOOM) continue;
    const [x, y] = pointOf(sketch, tile);
    const corner = 0.5 + 0.55 * size;
    brush.label(String(count), x + corner, y + corner, palette.enemy, Math.max(10, 0.45 * zoom));
  }
  for (const tile of sketch.shrines ?? []) mark("shrine", tile);
  for (const tile of sketch.objectiveObjects ?? []) mark("objective", tile);
  if (sketch.entrance !== undefined) mark("entrance", sketch.entrance);
  if (sketch.exit !== undefined) mark("exit", sketch.exit);
}

/** Quarter turns that put a decoration's back to its wall. Things that stand upright have none. */
function facing({ width, tiles }: TileMap, tile: Tile, look: string): number {
  if (look === "urn") return 0;
  const sides = [-width, 1, width, -1];
  const isRock = (side: number, reach: number) => tiles[tile + reach * sides[side & 3]!] === ROCK;
  const turns = [0, 1, 2, 3];
  return (
    turns.find((side) => isRock(side, 1) && isRock(side + 3, 1)) ??
    turns.find((side) => isRock(side, 1)) ??
    0
  );
}

const glows = new WeakMap<object, { palette: Palette; image: CanvasImageSource }>();

function glowOf(sketch: Sketch, palette: Palette): CanvasImageSource | undefined {
  const { lights } = sketch;
  if (!lights) return undefined;
  const known = glows.get(lights);
  if (known?.palette === palette) return known.image;
  const levels = lightLevels({ ...sketch, lights });
  const [red, green, blue, alpha] = palette.glow;
  const image = imageOfTiles(sketch, (tile) =>
    levels[tile] === 0 ? undefined : [red, green, blue, (alpha * levels[tile]!) / 255],
  );
  glows.set(lights, { palette, image });
  return image;
}
