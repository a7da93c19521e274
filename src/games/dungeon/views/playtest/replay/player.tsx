import { CloudFog, Focus } from "lucide-react";
import { useState } from "react";
import { type Camera, WHOLE_PICTURE } from "../../../../../app/preview/scene/camera.ts";
import { SceneStage, type Tip } from "../../../../../app/preview/scene/scene-stage.tsx";
import { Transport, usePlayback } from "../../../../../app/preview/transport.tsx";
import { useRevealShown } from "../../../../../app/state/reveal.ts";
import { Button } from "../../../../../app/ui/button.tsx";
import { pointOf, type Tile } from "../../../floor/map/floor.ts";
import type { Replay, ReplayFrame } from "../../../playtest/replay/replay.ts";
import { floorScene } from "../../floor/floor-scene.ts";
import { usePalette } from "../../floor/palette.ts";
import { Log } from "./log.tsx";
import { paintFrame, piecesShown } from "./paint-frame.ts";
import { ReplayLegend } from "./replay-legend.tsx";
import { SquadState } from "./squad-state.tsx";
import styles from "./replay.module.css";

/** How long an event stays while playing, in milliseconds. Most are moves. */
const PACE = { move: 110, other: 450 };
/** Tiles across the stage while it follows the squad. */
const CLOSE_UP = 22;

export function Player({ replay, fingerprint }: Readonly<{ replay: Replay; fingerprint: string }>) {
  const reveal = useRevealShown();
  const { floor, frames } = replay;
  const playback = usePlayback(frames.length, (at) =>
    frames[at]!.kind === "move" ? PACE.move : PACE.other,
  );
  const [hasFog, setHasFog] = useState(true);
  const [ownCamera, setOwnCamera] = useState<Camera>();
  const { index } = playback;
  const frame = frames[index]!;
  const view = { replay, index, hasFog };
  const scene = floorScene(floor, usePalette(), (pen) => paintFrame(pen, view));
  const shown = ownCamera ?? closeUp(replay, frame);

  function tipFor(tile: Tile): Tip | undefined {
    const piece = piecesShown(view).find((each) => each.tile === tile);
    if (!piece) return undefined;
    const subtitle = `${Math.ceil(piece.hp)} of ${Math.ceil(piece.maxHp)} health`;
    return { title: piece.name, subtitle, onPick: () => reveal(piece.cell) };
  }

  return (
    <div className={styles.player}>
      <div className={styles.screen}>
        <SceneStage
          scene={{ ...scene, label: `Turn ${frame.turn}: ${frame.text}` }}
          camera={[shown, (change) => setOwnCamera(change(shown))]}
          tipFor={tipFor}
        />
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
