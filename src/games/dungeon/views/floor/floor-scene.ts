import type { Painter, Scene } from "../../../../app/preview/scene/scene.ts";
import { tileAt, TilePen } from "../../../../app/preview/scene/tile-pen.ts";
import { memoize, once } from "../../../../core/table/index.ts";
import type { Tile } from "../../floor/map/floor.ts";
import type { Sketch } from "../../floor/steps.ts";
import { glowOf, paintGround, paintMarkers } from "./paint-floor.ts";
import type { FloorPen, Palette } from "./palette.ts";

/** The same painter comes back for a floor and a palette, so a stage keeps the walls that it drew. */
const groundOf = memoize((floor: Sketch) =>
  memoize((palette: Palette): Painter => {
    const glow = once(() => glowOf(floor, palette));
    return (context, zoom) =>
      paintGround(new TilePen(context, palette, zoom, floor), floor, glow());
  }),
);

/** A floor whose unit is one tile. `paintOver` goes on top of the ground, and draws the markers too. */
export function floorScene(
  floor: Sketch,
  palette: Palette,
  paintOver: (pen: FloorPen, hovered: Tile | undefined) => void = (pen) => paintMarkers(pen, floor),
): Scene<Tile> {
  const { width, height } = floor;
  return {
    label: `A floor of ${width} by ${height} tiles`,
    box: { x: 0, y: 0, width, height },
    base: groundOf(floor)(palette),
    overlay: (context, zoom, hovered) =>
      paintOver(new TilePen(context, palette, zoom, floor), hovered),
    spotAt: (point) => tileAt(floor, point),
  };
}
