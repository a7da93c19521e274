import { memo, useState } from "react";
import { Layer, Shape } from "react-konva";
import type { Point } from "../../../app/preview/camera.ts";
import { PanZoomStage, type useCamera } from "../../../app/preview/pan-zoom-stage.tsx";
import styles from "./city.module.css";
import { goTo } from "./focus.ts";
import { usePalette } from "./palette.ts";
import { Pen } from "./pen.ts";
import type { Scene, Spot } from "./scene.ts";
import { SpotTip } from "./spot-tip.tsx";

interface SceneStageProps {
  readonly scene: Scene;
  readonly camera: ReturnType<typeof useCamera>;
  /** Outlined while nothing is pointed at. */
  readonly mark?: Path2D | undefined;
  readonly isSaved?: boolean;
}

export function SceneStage({ scene, camera, mark, isSaved }: SceneStageProps) {
  const palette = usePalette();
  const [pointer, setPointer] = useState<Point>();
  const spotAt = ({ x, y }: Point) => scene.spotAt([x + scene.box.x, y + scene.box.y]);
  const spot = pointer && spotAt(pointer);
  // A saved network's node is not the edited one's, which is the one that gets chosen.
  const leadsOn = ({ node }: Spot) => !isSaved || node === undefined;
  return (
    <div className={styles.backdrop} style={{ background: palette[scene.backdrop] }}>
      <PanZoomStage
        label={scene.label}
        world={scene.box}
        camera={camera}
        canPick={spot !== undefined && leadsOn(spot)}
        tip={spot && <SpotTip spot={spot} canPick={leadsOn(spot)} />}
        onHover={setPointer}
        onPick={(point) => {
          const picked = spotAt(point);
          if (picked && leadsOn(picked))
            goTo(picked.area.number, picked.contract?.number, picked.node);
        }}
      >
        <Coat scene={scene} />
        <Coat scene={scene} outline={spot?.outline ?? mark} isOverlay />
      </PanZoomStage>
    </div>
  );
}

interface CoatProps {
  readonly scene: Scene;
  /** An overlay has only the outline, so that pointing doesn't repaint the scene. */
  readonly isOverlay?: boolean;
  readonly outline?: Path2D | undefined;
}

/** One Konva node paints it all, which is many times faster than a node for each building. */
const Coat = memo(function Coat({ scene, isOverlay, outline }: CoatProps) {
  const palette = usePalette();
  return (
    <Layer listening={false}>
      <Shape
        x={-scene.box.x}
        y={-scene.box.y}
        sceneFunc={({ _context: context }, shape) => {
          const pen = new Pen(context, palette, shape.getAbsoluteScale().x);
          if (!isOverlay) scene.paint(pen);
          if (outline) pen.stroke(outline, palette.accent, 2.5 * pen.pixel);
        }}
      />
    </Layer>
  );
});
