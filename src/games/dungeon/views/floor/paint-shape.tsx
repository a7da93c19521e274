import { Shape } from "react-konva";
import type { TileMap } from "../../floor/floor.ts";
import { Brush } from "./brush.ts";
import { usePalette } from "./palette.ts";

interface PaintShapeProps {
  readonly map: TileMap;
  readonly paint: (brush: Brush) => void;
}

/** One Konva node for a whole coat of paint, which draws many times faster than a node a tile. */
export function PaintShape({ map, paint }: PaintShapeProps) {
  const palette = usePalette();
  return (
    <Shape
      listening={false}
      sceneFunc={({ _context: context }, shape) => {
        context.save();
        paint(new Brush(context, map, palette, shape.getAbsoluteScale().x));
        context.restore();
      }}
    />
  );
}
