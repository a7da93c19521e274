import { memo, type ReactNode } from "react";
import { Layer } from "react-konva";
import type { Sketch } from "../../floor/steps.ts";
import type { Brush } from "./brush.ts";
import { paintGround, paintMarkers } from "./paint-floor.ts";
import { PaintShape } from "./paint-shape.tsx";

interface FloorDrawingProps {
  /** What it leaves out, such as the tokens, is not drawn. */
  readonly floor: Sketch;
  /** Paints over the ground but under the markers. */
  readonly overlay?: ((brush: Brush) => void) | undefined;
  /** Konva nodes to go on top. */
  readonly children?: ReactNode;
}

/** The layers of a floor, for a stage whose unit is one tile. */
export function FloorDrawing({ floor, overlay, children }: FloorDrawingProps) {
  return (
    <>
      <Ground floor={floor} />
      <Layer listening={false}>
        {overlay && <PaintShape map={floor} paint={overlay} />}
        <PaintShape map={floor} paint={(brush) => paintMarkers(brush, floor)} />
        {children}
      </Layer>
    </>
  );
}

/** A layer of its own, so that what moves on top does not draw the walls again. */
const Ground = memo(
  ({ floor }: { readonly floor: Sketch }) => (
    <Layer listening={false}>
      <PaintShape map={floor} paint={(brush) => paintGround(brush, floor)} />
    </Layer>
  ),
  ({ floor: before }, { floor: after }) =>
    before.tiles === after.tiles && before.lights === after.lights && before.decor === after.decor,
);
