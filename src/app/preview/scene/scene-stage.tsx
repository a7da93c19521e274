import Konva from "konva";
import { Scan, ZoomIn, ZoomOut } from "lucide-react";
import { memo, type ReactNode } from "react";
import { Layer, Shape, Stage } from "react-konva";
import { IconButton } from "../../ui/button.tsx";
import { type Size, useSize } from "../../ui/hooks/use-size.ts";
import { type CameraState, projection, WHOLE_PICTURE } from "./camera.ts";
import type { Painter, Point, Scene } from "./scene.ts";
import { useGestures, ZOOM_STEP } from "./use-gestures.ts";
import styles from "./scene.module.css";

/** What pointing at a spot shows, and what a click on it does. */
export interface Tip {
  readonly title: string;
  readonly subtitle?: string;
  readonly details?: ReactNode;
  /** Says where a click leads. */
  readonly hint?: string;
  readonly onPick?: () => void;
}

interface SceneStageProps<Spot> {
  readonly scene: Scene<Spot>;
  /** Stages that are given the same one move together. */
  readonly camera: CameraState;
  readonly tipFor?: (spot: Spot) => Tip | undefined;
}

// Konva reads the pixel density once, but zooming the page or changing monitor alters it.
addEventListener("resize", () => (Konva.pixelRatio = devicePixelRatio));

/** A Konva stage that fills its parent, and pans and zooms by mouse, fingers, buttons and keys. */
export function SceneStage<Spot>({ scene, camera: cameraState, tipFor }: SceneStageProps<Spot>) {
  const [camera, setCamera] = cameraState;
  const { box } = scene;
  const [ref, size] = useSize();
  const { scale, x, y } = projection(camera, box, size);
  function inspect(pixel: Point | undefined) {
    const spot =
      pixel &&
      scene.spotAt?.({ x: box.x + (pixel.x - x) / scale, y: box.y + (pixel.y - y) / scale });
    return { spot, tip: spot === undefined ? undefined : tipFor?.(spot) };
  }
  const { pointer, zoomBy, surfaceProps } = useGestures({
    setCamera,
    world: box,
    size,
    onPick: (pixel) => inspect(pixel).tip?.onPick?.(),
  });
  const { spot, tip } = inspect(pointer);

  return (
    <div className={styles.stage} ref={ref} style={{ background: scene.backdrop }}>
      <div
        role="img"
        aria-label={scene.label}
        tabIndex={0}
        className={styles.canvas}
        aria-description="Arrows move a pointer, and Enter picks. Shift and arrows pan; plus and minus zoom."
        // The whole picture has nowhere to pan to, so a finger on it scrolls the page.
        style={{
          cursor: tip?.onPick ? "pointer" : undefined,
          touchAction: camera.zoom > 1 ? "none" : "pan-y",
        }}
        {...surfaceProps}
      >
        {size.width > 0 && size.height > 0 && (
          <Stage
            key={devicePixelRatio}
            {...size}
            x={x}
            y={y}
            offsetX={box.x}
            offsetY={box.y}
            scaleX={scale}
            scaleY={scale}
          >
            <PaintedLayer paint={scene.base} />
            <PaintedLayer paint={(context, zoom) => scene.overlay?.(context, zoom, spot)} />
          </Stage>
        )}
      </div>
      {pointer?.isByKeys && (
        <i className={styles.crosshair} style={{ left: pointer.x, top: pointer.y }} />
      )}
      {tip && pointer && (
        <div role="tooltip" className={styles.tip} style={tipPosition(pointer, size)}>
          <strong>{tip.title}</strong>
          {tip.subtitle && <p>{tip.subtitle}</p>}
          {tip.details && <div>{tip.details}</div>}
          {tip.hint && <small>{tip.hint}</small>}
        </div>
      )}
      <div className={styles.zoom}>
        <IconButton icon={ZoomIn} label="Zoom in" onClick={() => zoomBy(ZOOM_STEP)} />
        <IconButton icon={ZoomOut} label="Zoom out" onClick={() => zoomBy(1 / ZOOM_STEP)} />
        <IconButton icon={Scan} label="Fit" onClick={() => setCamera(() => WHOLE_PICTURE)} />
      </div>
    </div>
  );
}

/** One Konva node paints a whole layer, which is many times faster than a node for each tile. */
const PaintedLayer = memo(function PaintedLayer({ paint }: { readonly paint: Painter }) {
  return (
    <Layer listening={false}>
      <Shape sceneFunc={({ _context }, shape) => paint(_context, shape.getAbsoluteScale().x)} />
    </Layer>
  );
});

/** On the side of the pointer that has more room. */
function tipPosition({ x, y }: Point, { width, height }: Size) {
  const gap = 14;
  return {
    maxWidth: Math.min(260, Math.max(x, width - x) - gap),
    ...(x < width / 2 ? { left: x + gap } : { right: width - x + gap }),
    ...(y < height / 2 ? { top: y + gap } : { bottom: height - y + gap }),
  };
}
