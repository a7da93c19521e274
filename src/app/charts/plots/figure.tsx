import { useMemo, useState } from "react";
import { coincidingLines, type Picture, withoutSeries } from "../../../core/analysis/index.ts";
import { useSize } from "../../ui/hooks/use-size.ts";
import { type Extents, extentsOf } from "./extents.ts";
import { geometryOf, hasLongNames, heightNeeded } from "./geometry.ts";
import { Legend } from "./legend.tsx";
import { LINE_HEIGHT } from "./text-width.ts";
import { PanelPlot } from "./panel-plot.tsx";
import { projectionOf } from "./projection.ts";
import type { Scene } from "./scene.ts";
import type { Handlers } from "./use-pointing.ts";
import styles from "./plot.module.css";

/** Pixels that a small multiple needs. */
const [NARROWEST, SHORTEST] = [180, 135];

interface FigureProps extends Handlers {
  readonly picture: Picture;
  /** Names it for a screen reader. */
  readonly label: string;
  /** The names of the hidden series and their setter, where the caller needs to know them. */
  readonly hiding?: Hiding;
}

type Hiding = readonly [hidden: readonly string[], hide: (names: readonly string[]) => void];

/** A picture's legend and panels. It fills the height that its parent, a flex column, leaves it. */
export function Figure({ picture: whole, label, hiding, ...handlers }: FigureProps) {
  const [ref, { width, height }] = useSize();
  const ownHiding = useState<readonly string[]>([]);
  const [hidden, setHidden] = hiding ?? ownHiding;
  const [frozen, setFrozen] = useState<Extents>();

  const { picture, names, extents, coinciding } = useMemo(() => {
    const shown = withoutSeries(whole, hidden);
    const every = whole.panels.flatMap(({ series }) => series.map(({ name }) => name));
    return {
      picture: shown,
      names: whole.seriesNames ?? [...new Set(every)],
      extents: extentsOf(shown),
      coinciding: shown.panels.map((panel) => coincidingLines(shown, panel)),
    };
  }, [whole, hidden]);

  const count = Math.max(1, picture.panels.length);
  const fitting = Math.min(Math.floor(width / NARROWEST), Math.max(3, Math.ceil(Math.sqrt(count))));
  const rows = Math.ceil(count / Math.max(1, fitting));
  const columns = Math.ceil(count / rows);
  const titleHeight = picture.panels[0]?.title === undefined ? 0 : LINE_HEIGHT + 6;
  const scenes = useMemo((): Scene[] => {
    if (width === 0) return [];
    const size = {
      width: Math.floor(width / columns),
      height: Math.floor(height / rows) - titleHeight,
    };
    const geometry = geometryOf(picture, frozen ?? extents, names, size);
    const shared = { ...projectionOf(geometry), picture, geometry, names, heat: extents.y };
    return picture.panels.map((panel, index) => ({
      ...shared,
      panel,
      coinciding: coinciding[index]!,
    }));
  }, [picture, names, extents, coinciding, frozen, width, height, rows, columns, titleHeight]);

  const rowsNeeded = heightNeeded(picture, names, Math.floor(width / columns));
  const minHeight = width === 0 ? SHORTEST : rows * (Math.max(SHORTEST, rowsNeeded) + titleHeight);
  return (
    <>
      <Legend
        picture={whole}
        names={names}
        hidden={hidden}
        coinciding={coinciding}
        heat={extents.y}
        onHide={setHidden}
      />
      <div
        ref={ref}
        className={styles.room}
        style={{ minHeight }}
        data-wide={hasLongNames(picture, names)}
      >
        <div className={styles.panels} style={{ gridTemplateColumns: `repeat(${columns}, 1fr)` }}>
          {scenes.map((scene, index) => (
            <div key={index}>
              {titleHeight > 0 && (
                <p style={{ width: scene.geometry.width, paddingLeft: scene.geometry.left }}>
                  <span data-caption>{scene.panel.title}</span>
                </p>
              )}
              <PanelPlot
                scene={scene}
                label={[label, scene.panel.title].filter(Boolean).join(": ")}
                freezeAxes={(isFrozen) => setFrozen(isFrozen ? extents : undefined)}
                {...handlers}
              />
            </div>
          ))}
        </div>
      </div>
    </>
  );
}
