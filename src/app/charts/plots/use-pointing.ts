import { type KeyboardEvent, type PointerEvent, useRef, useState } from "react";
import { idOf, type ChartPoint, type Series } from "../../../core/analysis/charts/picture.ts";
import { isPrimaryPress } from "../../commands/keys.ts";
import { turned } from "./projection.ts";
import type { Extent } from "./scale.ts";
import { anchorOf, nearestSpot, type Scene, slotOf, type Spot } from "./scene.ts";

/** Pixels: how near a press must be to take hold of a point, and how far it must go to be a drag. */
const [GRIP, SLACK] = [12, 3];

export interface Drag {
  readonly point: ChartPoint;
  readonly value: number;
  /** How much the value changes in a pixel. */
  readonly grain: number;
  /** The same throughout one drag. */
  readonly gesture: object;
}

export interface Handlers {
  readonly onPick?: ((point: ChartPoint, series: Series) => void) | undefined;
  /** Called as a point that has a `cell` is moved up or down. */
  readonly onDrag?: ((drag: Drag) => void) | undefined;
}

/** Kept by name, so that it follows its point through an edit. */
interface Pointed {
  readonly series: string;
  readonly id: string | number;
  readonly box: DOMRect;
  readonly isGripped: boolean;
}

const STEPS = new Map<string, Extent>([
  ["ArrowLeft", [-1, 0]],
  ["ArrowRight", [1, 0]],
  ["ArrowUp", [0, -1]],
  ["ArrowDown", [0, 1]],
]);

/** Hovering, picking and dragging, by pointer or by the arrow keys and Enter. */
export function usePointing(
  scene: Scene,
  { onPick, onDrag }: Handlers,
  hold: (isHeld: boolean) => void,
) {
  const [pointed, setPointed] = useState<Pointed>();
  const press = useRef<{ point: ChartPoint; startY: number; offset: number; hasMoved: boolean }>(
    undefined,
  );
  /** A finger cannot hover, so its first tap on a point only shows the values. */
  const isFirstTap = useRef(false);
  const all = scene.panel.series;
  const series = pointed && all.find(({ name }) => name === pointed.series);
  const point = series?.points.find((other) => idOf(other) === pointed?.id);
  const spot = series && point && { series, point };

  function pointAt(found: Spot | undefined, box: DOMRect, isGripped = false) {
    setPointed(found && { series: found.series.name, id: idOf(found.point), box, isGripped });
  }

  function placeOf({ currentTarget, clientX, clientY }: PointerEvent) {
    const box = currentTarget.getBoundingClientRect();
    const [x, y] = turned(scene.geometry, [clientX - box.left, clientY - box.top]);
    return { box, x, y };
  }

  function locate(event: PointerEvent) {
    const { box, x, y } = placeOf(event);
    const found = nearestSpot(scene, x, y);
    const [across, down] = found ? anchorOf(scene, found) : [Infinity, Infinity];
    const offset = down - y;
    // A bar is held anywhere along its end.
    const halfWidth = found && scene.picture.kind === "bar" ? slotOf(scene, found)[1] / 2 : 0;
    const isNear = Math.abs(offset) <= GRIP && Math.abs(across - x) <= Math.max(GRIP, halfWidth);
    const canDrag = onDrag && found?.point.cell && scene.picture.kind !== "heatmap";
    const isGripped = Boolean(canDrag) && isNear;
    pointAt(found, box, isGripped);
    return { found, y, offset, isGripped };
  }

  function release() {
    if (press.current?.hasMoved) hold(false);
    press.current = undefined;
  }

  const events = {
    onPointerDown(event: PointerEvent) {
      const { found, y, offset, isGripped } = locate(event);
      isFirstTap.current = event.pointerType === "touch" && found?.point !== spot?.point;
      if (!found || !isGripped || !isPrimaryPress(event)) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      press.current = { point: found.point, startY: y, offset, hasMoved: false };
    },
    onPointerMove(event: PointerEvent) {
      const gesture = press.current;
      if (!gesture) return void locate(event);
      const { y } = placeOf(event);
      if (!gesture.hasMoved && Math.abs(y - gesture.startY) < SLACK) return;
      if (!gesture.hasMoved) hold(true);
      gesture.hasMoved = true;
      const pixel = y + gesture.offset;
      const value = scene.valueAtY(pixel);
      onDrag?.({
        point: gesture.point,
        value,
        grain: Math.abs(scene.valueAtY(pixel + 1) - value),
        gesture,
      });
    },
    onPointerUp(event: PointerEvent) {
      const isPick = isPrimaryPress(event) && !press.current?.hasMoved && !isFirstTap.current;
      if (spot && isPick) onPick?.(spot.point, spot.series);
      release();
    },
    onPointerCancel() {
      release();
      setPointed(undefined);
    },
    onPointerLeave: ({ pointerType }: PointerEvent) =>
      pointerType !== "touch" && setPointed(undefined),
    onBlur: () => setPointed(undefined),
    onKeyDown(event: KeyboardEvent) {
      if (event.key === "Enter" && spot) onPick?.(spot.point, spot.series);
      const step = STEPS.get(event.key);
      if (!step) return;
      event.preventDefault();
      const [byPoints, bySeries] = turned(scene.geometry, step);
      const next = spot ? all.at((all.indexOf(spot.series) + bySeries) % all.length) : all[0];
      const index = spot ? spot.series.points.indexOf(spot.point) + byPoints : 0;
      const target = next?.points[Math.max(0, Math.min(next.points.length - 1, index))];
      if (next && target)
        pointAt({ series: next, point: target }, event.currentTarget.getBoundingClientRect());
    },
  };
  return { spot, box: pointed?.box, isGripped: pointed?.isGripped ?? false, events };
}
