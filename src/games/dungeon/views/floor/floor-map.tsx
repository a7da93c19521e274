import { useState } from "react";
import type { FloorRun } from "../../floor/floor-run.ts";
import { type Floor, pointOf, ROCK, type Tile } from "../../floor/floor.ts";
import { describePlace } from "../../../../core/project/problems/describe.ts";
import type { Point } from "../../../../app/preview/camera.ts";
import { PanZoomStage, type useCamera } from "../../../../app/preview/pan-zoom-stage.tsx";
import { useRevealShown, useShownProject } from "../../../../app/state/reveal.ts";
import { formatNumber } from "../../../../core/text/format.ts";
import { countOf } from "../../../../core/text/wording.ts";
import type { Brush } from "./brush.ts";
import { explainTile } from "./explain-tile.ts";
import { FloorDrawing } from "./floor-drawing.tsx";
import styles from "./floor.module.css";
import { distanceOf, lightOf, type Overlay, paintOverlays, threatOf } from "./overlays.ts";

interface FloorMapProps {
  readonly run: FloorRun;
  /** Begins the picture's description, such as "Saved floor". */
  readonly name: string;
  readonly camera: ReturnType<typeof useCamera>;
  readonly overlays: readonly Overlay[];
  /** The value at the top of an overlay's ramp. */
  readonly scale: number;
}

/** A finished floor that explains whatever is under the pointer, and leads to its rule. */
export function FloorMap({ run, name, camera, overlays, scale }: FloorMapProps) {
  const [shownProject, reveal] = [useShownProject(), useRevealShown()];
  const { floor, metrics } = run;
  const [pointer, setPointer] = useState<Point>();
  const hovered = pointer && tileAt(floor, pointer);
  const explanation = hovered === undefined ? undefined : explainTile(run, hovered);
  // A full tip would hide the very tiles that the sight overlay shows.
  const isBrief = overlays.includes("sight");

  const paint = (brush: Brush) => {
    paintOverlays(brush, floor, overlays, hovered, scale);
    if (hovered === undefined || !explanation) return;
    const [x, y] = pointOf(floor, hovered);
    brush.stroke(new Path2D(`M${x} ${y}h1v1h-1z`), brush.palette.path, brush.atLeast(0.08, 1.5));
  };
  const pick = (point: Point) => {
    const tile = tileAt(floor, point);
    const picked = tile === undefined ? undefined : explainTile(run, tile);
    if (picked) reveal(picked.rule);
  };

  return (
    <PanZoomStage
      label={`${name}: ${floor.width} by ${floor.height} tiles, ${metrics.rooms} rooms, ${countOf(metrics.enemies, "enemy", "enemies")}`}
      world={floor}
      camera={camera}
      onHover={setPointer}
      onPick={pick}
      canPick={explanation !== undefined}
      tip={
        explanation &&
        hovered !== undefined && (
          <div className={styles.tip}>
            <strong>{explanation.title}</strong>
            {!isBrief && <p>{explanation.text}</p>}
            <small>{factsOf(floor, hovered).join(" · ")}</small>
            {!isBrief && <small>Click for {describePlace(explanation.rule, shownProject())}</small>}
          </div>
        )
      }
    >
      <FloorDrawing floor={floor} overlay={paint} />
    </PanZoomStage>
  );
}

function tileAt({ width, height }: Floor, { x, y }: Point): Tile | undefined {
  const isInside = x >= 0 && y >= 0 && x < width && y < height;
  return isInside ? Math.floor(y) * width + Math.floor(x) : undefined;
}

function factsOf(floor: Floor, tile: Tile): string[] {
  const place = pointOf(floor, tile).join(", ");
  if (floor.tiles[tile] === ROCK) return [place];
  const threat = threatOf(floor).values[tile]!;
  return [
    place,
    `${countOf(distanceOf(floor).values[tile]!, "step")} in`,
    lightOf(floor)[tile]! > 0 ? "lit" : "dark",
    ...(threat > 0 ? [`threat ${formatNumber(threat)}`] : []),
  ];
}
