import {
  type KeyboardEvent,
  type PointerEvent,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
} from "react";
import type { Size } from "../../ui/hooks/use-size.ts";
import { type CameraState, panned, WHOLE_PICTURE, zoomed } from "./camera.ts";
import type { Point } from "./scene.ts";

export const ZOOM_STEP = 1.5;
/** In pixels. A step is less than a tile of a map that fits a small pane. */
const [KEY_STEP, KEY_PAN] = [6, 48];
/** A press that moves less than this many pixels is a click. */
const CLICK_SLACK = 4;

const ARROWS = new Map([
  ["ArrowLeft", { x: -1, y: 0 }],
  ["ArrowRight", { x: 1, y: 0 }],
  ["ArrowUp", { x: 0, y: -1 }],
  ["ArrowDown", { x: 0, y: 1 }],
]);

interface GestureOptions {
  readonly setCamera: CameraState[1];
  readonly world: Size;
  readonly size: Size;
  readonly onPick: (pixel: Point) => void;
}

/** Turns the mouse, fingers and keys on a stage into moves of its camera, hovering and picking. */
export function useGestures({ setCamera, world, size, onPick }: GestureOptions) {
  const [pointer, setPointer] = useState<Point & { readonly isByKeys?: boolean }>();
  /** Where each button or finger that is down last moved the picture. */
  const presses = useRef(new Map<number, Point>());
  const isDrag = useRef(false);
  const middle = { x: size.width / 2, y: size.height / 2 };

  function panBy(by: Point): void {
    setCamera((now) => panned(now, by, world, size));
  }

  function zoomBy(factor: number, about = middle): void {
    setCamera((now) => zoomed(now, factor, about, world, size));
  }

  function onPointerDown(event: PointerEvent): void {
    if (event.isPrimary) presses.current.clear();
    isDrag.current = !event.isPrimary;
    if (event.button === 0) presses.current.set(event.pointerId, pixelOf(event));
  }

  function onPointerMove(event: PointerEvent): void {
    const [before, now] = [presses.current.get(event.pointerId), pixelOf(event)];
    if (!before || event.buttons === 0) return setPointer(now);
    if (!isDrag.current && distance(before, now) < CLICK_SLACK) return;
    isDrag.current = true;
    presses.current.set(event.pointerId, now);
    event.currentTarget.setPointerCapture(event.pointerId);
    setPointer(undefined);
    const other = [...presses.current.values()].find((press) => press !== now);
    if (other) zoomBy(distance(other, now) / Math.max(1, distance(other, before)), other);
    else panBy({ x: now.x - before.x, y: now.y - before.y });
  }

  function onPointerUp(event: PointerEvent): void {
    if (!presses.current.delete(event.pointerId) || isDrag.current) return;
    // A finger cannot hover, so a tap explains what it lands on as well.
    setPointer(pixelOf(event));
    onPick(pixelOf(event));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const at = pointer ?? middle;
    const arrow = ARROWS.get(event.key);
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow && !event.shiftKey) {
      const x = Math.max(0, Math.min(size.width, at.x + arrow.x * KEY_STEP));
      const y = Math.max(0, Math.min(size.height, at.y + arrow.y * KEY_STEP));
      setPointer({ x, y, isByKeys: true });
    } else if (event.key === "Enter") onPick(at);
    else {
      if (arrow) panBy({ x: -arrow.x * KEY_PAN, y: -arrow.y * KEY_PAN });
      else if (event.key === "+" || event.key === "=") zoomBy(ZOOM_STEP, at);
      else if (event.key === "-") zoomBy(1 / ZOOM_STEP, at);
      else if (event.key === "0") setCamera(() => WHOLE_PICTURE);
      else return;
      setPointer(undefined);
    }
    event.preventDefault();
  }

  const surface = useRef<HTMLDivElement>(null);
  const onWheel = useEffectEvent((event: WheelEvent) => {
    event.preventDefault();
    const factor = Math.exp(-event.deltaY * (event.deltaMode === 0 ? 0.002 : 0.06));
    zoomBy(factor, pixelOf(event));
  });
  // React's wheel listeners are passive, and would let the pane scroll or a pinch zoom the page.
  useEffect(() => {
    const stop = new AbortController();
    surface.current?.addEventListener("wheel", (event) => onWheel(event), { signal: stop.signal });
    return () => stop.abort();
  }, []);

  function pixelOf({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    const { left, top } = surface.current!.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  const surfaceProps = {
    ref: surface,
    onPointerDown,
    onPointerMove,
    onPointerUp,
    onKeyDown,
    onPointerLeave: ({ pointerType }: PointerEvent) =>
      pointerType !== "touch" && setPointer(undefined),
    onBlur: () => setPointer(undefined),
  };
  return { pointer, zoomBy, surfaceProps };
}

function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}
