import { type KeyboardEvent, type PointerEvent, useEffect, useRef, useState } from "react";
import { type ChartPoint, idOf, type Series } from "../../../core/analysis/index.ts";
import { isPrimaryPress } from "../../commands/keys.ts";
import { onEscape } from "../../ui/keys/on-escape.ts";
import { transposed } from "./projection.ts";
import type { Extent } from "./scale.ts";
import { anchorOf, nearestPoint, type Scene, type SeriesPoint, slotOf } from "./scene.ts";

/** Pixels: how near a press must be to take hold of a point, and how far it must go to be a drag. */
const [GRAB_RADIUS, DRAG_THRESHOLD] = [12, 3];

/** A point that is being dragged up or down. */
export interface Drag {
  /** `valuePerPixel` is how much the value changes in a pixel. */
  move(value: number, valuePerPixel: number): void;
  cancel(): void;
}

/** A press on a point. It becomes a drag once it has moved. */
interface Press {
  readonly point: ChartPoint;
  readonly startY: number;
  /** From the pointer to the point, in pixels. */
  readonly offset: number;
  /** Aborted when the press ends. */
  readonly listening: AbortController;
  hasMoved: boolean;
  drag?: Drag | undefined;
}

export interface Handlers {
  readonly onPick?: ((point: ChartPoint, series: Series) => void) | undefined;
  /** Called as a point begins to be dragged. Gives undefined for one that cannot be. */
  readonly onDrag?: ((point: ChartPoint) => Drag | undefined) | undefined;
}

/** The hovered or focused point. Kept by name, so that it follows its point through an edit. */
interface ActivePoint {
  readonly series: string;
  readonly id: string | number;
  readonly box: DOMRect;
  readonly isDraggable: boolean;
}

const ARROW_STEPS = new Map<string, Extent>([
  ["ArrowLeft", [-1, 0]],
  ["ArrowRight", [1, 0]],
  ["ArrowUp", [0, -1]],
  ["ArrowDown", [0, 1]],
]);

/** Hovering, picking and dragging, by pointer or by the arrow keys and Enter. */
export function usePointing(
  scene: Scene,
  { onPick, onDrag }: Handlers,
  freezeAxes: (isFrozen: boolean) => void,
) {
  const [active, setActive] = useState<ActivePoint>();
  const press = useRef<Press>(undefined);
  useEffect(() => () => press.current?.listening.abort(), []);
  /** A finger cannot hover, so its first tap on a point only shows the values. */
  const isFirstTap = useRef(false);
  const all = scene.panel.series;
  const series = active && all.find(({ name }) => name === active.series);
  const point = series?.points.find((other) => idOf(other) === active?.id);
  const spot = series && point && { series, point };

  function pointAt(found: SeriesPoint | undefined, box: DOMRect, isDraggable = false) {
    setActive(found && { series: found.series.name, id: idOf(found.point), box, isDraggable });
  }

  function placeOf({ currentTarget, clientX, clientY }: PointerEvent) {
    const box = currentTarget.getBoundingClientRect();
    const [x, y] = transposed(scene.geometry, [clientX - box.left, clientY - box.top]);
    return { box, x, y };
  }

  function locate(event: PointerEvent) {
    const { box, x, y } = placeOf(event);
    const found = nearestPoint(scene, x, y);
    const [across, down] = found ? anchorOf(scene, found) : [Infinity, Infinity];
    const offset = down - y;
    // A bar is held anywhere along its end.
    const halfWidth = found && scene.picture.kind === "bar" ? slotOf(scene, found)[1] / 2 : 0;
    const isNear =
      Math.abs(offset) <= GRAB_RADIUS && Math.abs(across - x) <= Math.max(GRAB_RADIUS, halfWidth);
    const isHeld = isNear && onDrag !== undefined && scene.picture.kind !== "heatmap";
    pointAt(found, box, isHeld && found?.point.cell !== undefined);
    return { found, y, offset, isHeld };
  }

  function release() {
    if (press.current?.hasMoved) freezeAxes(false);
    press.current?.listening.abort();
    press.current = undefined;
  }

  /** The press lasts until the button comes up, which then picks nothing. */
  function cancel() {
    if (!press.current) return;
    press.current.drag?.cancel();
    press.current.drag = undefined;
    press.current.hasMoved = true;
  }

  const events = {
    onPointerDown(event: PointerEvent) {
      const { found, y, offset, isHeld } = locate(event);
      isFirstTap.current = event.pointerType === "touch" && found?.point !== spot?.point;
      if (!found || !isHeld || !isPrimaryPress(event)) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      release();
      const listening = new AbortController();
      press.current = { point: found.point, startY: y, offset, listening, hasMoved: false };
      onEscape(cancel, listening.signal);
    },
    onPointerMove(event: PointerEvent) {
      const gesture = press.current;
      if (!gesture) return void locate(event);
      const { y } = placeOf(event);
      if (!gesture.hasMoved && Math.abs(y - gesture.startY) < DRAG_THRESHOLD) return;
      if (!gesture.hasMoved) {
        freezeAxes(true);
        // A finger that scrolls the page past a point is not trying to move it.
        if (gesture.point.cell || event.pointerType !== "touch")
          gesture.drag = onDrag?.(gesture.point);
      }
      gesture.hasMoved = true;
      const pixel = y + gesture.offset;
      const value = scene.valueAtY(pixel);
      const valuePerPixel = Math.abs(scene.valueAtY(pixel + 1) - value);
      gesture.drag?.move(value, valuePerPixel);
    },
    onPointerUp(event: PointerEvent) {
      const isPick = isPrimaryPress(event) && !press.current?.hasMoved && !isFirstTap.current;
      if (spot && isPick) onPick?.(spot.point, spot.series);
      release();
    },
    onPointerCancel() {
      cancel();
      release();
      setActive(undefined);
    },
    onPointerLeave: ({ pointerType }: PointerEvent) =>
      pointerType !== "touch" && setActive(undefined),
    onBlur: () => setActive(undefined),
    onKeyDown(event: KeyboardEvent) {
      if (event.key === "Enter" && spot) onPick?.(spot.point, spot.series);
      const step = ARROW_STEPS.get(event.key);
      if (!step) return;
      event.preventDefault();
      const [byPoints, bySeries] = transposed(scene.geometry, step);
      const next = spot ? all.at((all.indexOf(spot.series) + bySeries) % all.length) : all[0];
      const index = spot ? spot.series.points.indexOf(spot.point) + byPoints : 0;
      const target = next?.points[Math.max(0, Math.min(next.points.length - 1, index))];
      if (next && target)
        pointAt({ series: next, point: target }, event.currentTarget.getBoundingClientRect());
    },
  };
  return { spot, box: active?.box, isDraggable: active?.isDraggable ?? false, events };
}
