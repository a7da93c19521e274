import Konva from "konva";
import { Scan, ZoomIn, ZoomOut } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Stage } from "react-konva";
import { IconButton } from "../ui/button.tsx";
import { type Size, useSize } from "../ui/use-size.ts";
import { type Camera, type Point, projection, WHOLE_PICTURE } from "./camera.ts";
import styles from "./preview.module.css";
import { useGestures, ZOOM_STEP } from "./use-gestures.ts";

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

/** A new `subject` is shown whole. The stage stays the same one, and so keeps the focus. */
export function useCamera(subject?: string) {
  const camera = useState<Camera>(WHOLE_PICTURE);
  const [, setCamera] = camera;
  const [shown, setShown] = useState(subject);
  if (shown !== subject) {
    setShown(subject);
    setCamera(WHOLE_PICTURE);
  }
  return camera;
}

/** A Konva stage that fills its parent, and pans and zooms by mouse, fingers, buttons and keys. */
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
  const { scale, x, y } = projection(camera, world, size);
  const inWorld = (pixel: Point) => ({ x: (pixel.x - x) / scale, y: (pixel.y - y) / scale });
  const { pointer, zoomBy, surfaceProps } = useGestures({
    setCamera,
    world,
    size,
    onHover: (pixel) => onHover?.(pixel && inWorld(pixel)),
    onPick: (pixel) => onPick?.(inWorld(pixel)),
  });

  return (
    <div className={styles.stage} ref={ref}>
      <div
        role="img"
        aria-label={label}
        tabIndex={0}
        className={styles.canvas}
        aria-description="Arrows move a pointer, and Enter picks. Shift and arrows pan; plus and minus zoom."
        // The whole picture has nowhere to pan to, so a finger on it scrolls the page.
        style={{
          cursor: canPick ? "pointer" : undefined,
          touchAction: camera.zoom > 1 ? "none" : "pan-y",
        }}
        {...surfaceProps}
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
      {pointer?.isByKeys && (
        <i className={styles.crosshair} style={{ left: pointer.x, top: pointer.y }} />
      )}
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

/** On the side of the pointer that has more room. */
function tipPosition({ x, y }: Point, { width, height }: Size) {
  const gap = 14;
  return {
    maxWidth: Math.min(260, Math.max(x, width - x) - gap),
    ...(x < width / 2 ? { left: x + gap } : { right: width - x + gap }),
    ...(y < height / 2 ? { top: y + gap } : { bottom: height - y + gap }),
  };
}
