import { CloudFog, Focus } from "lucide-react";
import { type SetStateAction, useState } from "react";
import { pointOf } from "../../../floor/floor.ts";
import type { ReplayFrame, Replay } from "../../../playtest/replay/replay.ts";
import { FloorDrawing } from "../../floor/floor-drawing.tsx";
import { PaintShape } from "../../floor/paint-shape.tsx";
import { type Camera, type Point, WHOLE_PICTURE } from "../../../../../app/preview/camera.ts";
import { PanZoomStage } from "../../../../../app/preview/pan-zoom-stage.tsx";
import { Transport, usePlayback } from "../../../../../app/preview/transport.tsx";
import { useRevealShown } from "../../../../../app/state/reveal.ts";
import { Button } from "../../../../../app/ui/button.tsx";
import { Log } from "./log.tsx";
import { paintPieces, paintTerrain, piecesShown, sketchOf } from "./paint-frame.ts";
import { ReplayLegend } from "./replay-legend.tsx";
import styles from "./replay.module.css";
import { SquadState } from "./squad-state.tsx";

/** How long an event stays while playing, in milliseconds. Most are moves. */
const PACE = { move: 110, other: 450 };
/** Tiles across the stage while it follows the squad. */
const CLOSE_UP = 22;

interface PlayerProps {
  readonly replay: Replay;
  readonly fingerprint: string;
}

export function Player({ replay, fingerprint }: PlayerProps) {
  const reveal = useRevealShown();
  const { floor, frames } = replay;
  const playback = usePlayback(frames.length, (at) =>
    frames[at]!.kind === "move" ? PACE.move : PACE.other,
  );
  const [hasFog, setHasFog] = useState(true);
  const [ownCamera, setOwnCamera] = useState<Camera>();
  const [pointer, setPointer] = useState<Point>();
  const { index } = playback;
  const frame = frames[index]!;
  const scene = { replay, index, hasFog };

  const camera = ownCamera ?? closeUp(replay, frame);
  const setCamera = (change: SetStateAction<Camera>) =>
    setOwnCamera(typeof change === "function" ? change(camera) : change);
  const pieceAt = (point: Point | undefined) =>
    point &&
    piecesShown(scene).find(
      ({ tile }) => tile === Math.floor(point.y) * floor.width + Math.floor(point.x),
    );
  const hovered = pieceAt(pointer);

  return (
    <div className={styles.player}>
      <div className={styles.screen}>
        <PanZoomStage
          label={`Turn ${frame.turn}: ${frame.text}`}
          world={floor}
          camera={[camera, setCamera]}
          onHover={setPointer}
          onPick={(point) => {
            const piece = pieceAt(point);
            if (piece) reveal(piece.cell);
          }}
          canPick={hovered !== undefined}
          tip={
            hovered &&
            `${hovered.name}: ${Math.ceil(hovered.hp)} of ${Math.ceil(hovered.maxHp)} health`
          }
        >
          <FloorDrawing floor={sketchOf(scene)} overlay={(brush) => paintTerrain(brush, scene)}>
            <PaintShape map={floor} paint={(brush) => paintPieces(brush, scene)} />
          </FloorDrawing>
        </PanZoomStage>
        <div className={styles.toggles}>
          <Button icon={CloudFog} aria-pressed={hasFog} onClick={() => setHasFog(!hasFog)}>
            Fog
          </Button>
          <Button
            icon={Focus}
            aria-pressed={!ownCamera}
            onClick={() => setOwnCamera(ownCamera ? undefined : WHOLE_PICTURE)}
          >
            Follow
          </Button>
        </div>
        <p className={styles.caption}>
          {frames.findLast(({ kind }, at) => at <= index && kind !== "move")?.text}
        </p>
        <ReplayLegend objectName={floor.objective.objectName} />
        <Transport
          playback={playback}
          label="Turn"
          text={`${frame.turn} of ${frames.at(-1)!.turn}`}
        />
      </div>
      <div className={styles.sidebar}>
        <SquadState replay={replay} frame={frame} fingerprint={fingerprint} />
        <Log frames={frames} index={index} onPick={playback.goTo} />
      </div>
    </div>
  );
}

/** Looks at where the squad ends the turn, so that the picture moves once a turn and no more. */
function closeUp({ floor, frames }: Replay, { turn }: ReplayFrame): Camera {
  const heroes = frames
    .findLast((frame) => frame.turn === turn)!
    .pieces.filter(({ role }) => role === "hero");
  const living = heroes.filter(({ hp }) => hp > 0);
  const points = (living.length > 0 ? living : heroes).map(({ tile }) => pointOf(floor, tile));
  const middle = (axis: 0 | 1) =>
    points.reduce((sum, point) => sum + point[axis] + 0.5, 0) / points.length;
  return {
    zoom: Math.max(1, floor.width / CLOSE_UP),
    centre: { x: middle(0) / floor.width, y: middle(1) / floor.height },
  };
}
