import Konva from "konva";
import { Scan, ZoomIn, ZoomOut } from "lucide-react";
import { type KeyboardEvent, type PointerEvent, type ReactNode, useRef, useState } from "react";
import { Stage } from "react-konva";
import { IconButton } from "../ui/button.tsx";
import { type Size, useSize } from "../ui/use-size.ts";
import { type Camera, panned, type Point, projection, WHOLE_PICTURE, zoomed } from "./camera.ts";
import styles from "./preview.module.css";

const ZOOM_STEP = 1.5;
const KEY_PAN = 48;
/** A press that moves less than this many pixels is a click. */
const CLICK_SLACK = 4;

interface PanZoomStageProps {
  /** Describes the picture to those who cannot see it. */
  readonly label: string;
  /** The picture's size, in the units that the layers draw in. */
  readonly world: Size;
  /** From `useCamera`. Stages that are given the same one move together. */
  readonly camera: ReturnType<typeof useCamera>;
  /** The point under the pointer, in the picture's units. */
  readonly onHover?: (point: Point | undefined) => void;
  readonly onPick?: (point: Point) => void;
  /** Shown beside the pointer. */
  readonly tip?: ReactNode;
  /** Whether a click would lead somewhere. */
  readonly canPick?: boolean;
  /** Konva layers. A function is told the pixels for each unit. */
  readonly children: ReactNode | ((scale: number) => ReactNode);
}

// Konva reads the pixel density once, but zooming the page or changing monitor alters it.
addEventListener("resize", () => (Konva.pixelRatio = devicePixelRatio));

export function useCamera() {
  return useState<Camera>(WHOLE_PICTURE);
}

/** A Konva stage that fills its parent, and pans and zooms by drag, wheel, buttons and keys. */
export function PanZoomStage({
  label,
  world,
  camera: [camera, setCamera],
  onHover,
  onPick,
  tip,
  canPick,
  children,
}: PanZoomStageProps) {
  const [ref, size] = useSize();
  const [pointer, setPointer] = useState<Point>();
  const press = useRef<{ at: Point; camera: Camera; isDrag: boolean }>(undefined);
  const { scale, x, y } = projection(camera, world, size);
  const inWorld = (pixel: Point) => ({ x: (pixel.x - x) / scale, y: (pixel.y - y) / scale });
  const zoomBy = (factor: number, about: Point = { x: size.width / 2, y: size.height / 2 }) =>
    setCamera((now) => zoomed(now, factor, about, world, size));
  const hover = (pixel: Point | undefined) => {
    setPointer(pixel);
    onHover?.(pixel && inWorld(pixel));
  };

  function onPointerMove(event: PointerEvent<HTMLElement>): void {
    const pixel = pixelOf(event);
    const start = press.current;
    if (!start || event.buttons === 0) return hover(pixel);
    const by = { x: pixel.x - start.at.x, y: pixel.y - start.at.y };
    if (!start.isDrag && Math.hypot(by.x, by.y) < CLICK_SLACK) return;
    press.current = { ...start, isDrag: true };
    event.currentTarget.setPointerCapture(event.pointerId);
    hover(undefined);
    setCamera(panned(start.camera, by, world, size));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const pan = (across: number, down: number) =>
      setCamera(panned(camera, { x: across, y: down }, world, size));
    const action = new Map([
      ["ArrowLeft", () => pan(KEY_PAN, 0)],
      ["ArrowRight", () => pan(-KEY_PAN, 0)],
      ["ArrowUp", () => pan(0, KEY_PAN)],
      ["ArrowDown", () => pan(0, -KEY_PAN)],
      ["+", () => zoomBy(ZOOM_STEP)],
      ["-", () => zoomBy(1 / ZOOM_STEP)],
      ["0", () => setCamera(WHOLE_PICTURE)],
    ]).get(event.key);
    if (!action || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    action();
  }

  return (
    <div className={styles.stage} ref={ref}>
      <div
        role="img"
        aria-label={label}
        tabIndex={0}
        className={styles.canvas}
        style={{ cursor: canPick ? "pointer" : undefined }}
        onPointerDown={(event) => (press.current = { at: pixelOf(event), camera, isDrag: false })}
        onPointerMove={onPointerMove}
        onPointerUp={(event) => {
          if (press.current?.isDrag === false) onPick?.(inWorld(pixelOf(event)));
          press.current = undefined;
        }}
        onPointerLeave={() => hover(undefined)}
        onWheel={(event) =>
          zoomBy(Math.exp(-event.deltaY * (event.deltaMode === 0 ? 0.002 : 0.06)), pixelOf(event))
        }
        onKeyDown={onKeyDown}
      >
        {size.width > 0 && size.height > 0 && (
          <Stage
            key={devicePixelRatio}
            width={size.width}
            height={size.height}
            x={x}
            y={y}
            scaleX={scale}
            scaleY={scale}
          >
            {typeof children === "function" ? children(scale) : children}
          </Stage>
        )}
      </div>
      {tip && pointer && (
        <div role="tooltip" className={styles.tip} style={tipPosition(pointer, size)}>
          {tip}
        </div>
      )}
      <div className={styles.zoom}>
        <IconButton icon={ZoomIn} label="Zoom in" onClick={() => zoomBy(ZOOM_STEP)} />
        <IconButton icon={ZoomOut} label="Zoom out" onClick={() => zoomBy(1 / ZOOM_STEP)} />
        <IconButton icon={Scan} label="Fit" onClick={() => setCamera(WHOLE_PICTURE)} />
      </div>
    </div>
  );
}

function pixelOf(event: { clientX: number; clientY: number; currentTarget: Element }): Point {
  const { left, top } = event.currentTarget.getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

/** On the side of the pointer that has more room. */
function tipPosition({ x, y }: Point, { width, height }: Size) {
  const gap = 14;
  return {
    maxWidth: Math.min(260, Math.max(x, width - x) - gap),
    ...(x < width / 2 ? { left: x + gap } : { right: width - x + gap }),
    ...(y < height / 2 ? { top: y + gap } : { bottom: height - y + gap }),
  };
}
