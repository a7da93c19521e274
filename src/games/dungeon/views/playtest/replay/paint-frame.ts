import { pointOf, type Tile } from "../../../floor/floor.ts";
import type { Sketch } from "../../../floor/steps.ts";
import type { ReplayFrame, Piece, Replay } from "../../../playtest/replay/replay.ts";
import type { Brush } from "../../floor/brush.ts";
import { MARKERS } from "../../floor/glyphs.ts";
import { traceTiles } from "../../floor/masonry.ts";
import { token } from "../../../../../app/state/theme.ts";

export interface Scene {
  readonly replay: Replay;
  readonly index: number;
  readonly hasFog: boolean;
}

/** Below this many pixels to a tile, letters and health bars would only be noise. */
const LETTERED_ZOOM = 10;

const DISC = MARKERS.enemy.plate;
const SHIELD = "M1 1h22v12q0 8-11 12Q1 21 1 13z";
const SPIKED =
  "M12-4l4 6.5 7.5-1.5-1.5 7.5 6 3.5-6 3.5 1.5 7.5-7.5-1.5-4 6.5-4-6.5-7.5 1.5 1.5-7.5-6-3.5 6-3.5L.5.5 8 2.5z";
const CROSS = "M5 2l7 7 7-7 3 3-7 7 7 7-3 3-7-7-7 7-3-3 7-7-7-7z";

/** The two sides differ in shape as well as colour. */
export const PIECE_LOOKS = {
  hero: { plate: SHIELD, colour: "stairs" },
  captive: { plate: SHIELD, colour: "objective" },
  enemy: { plate: DISC, colour: "enemy" },
  champion: { plate: SPIKED, colour: "objective" },
  hound: { plate: SPIKED, colour: "enemy" },
} as const;

/** The floor's own markers, less what has been dealt with or is still hidden. */
export function sketchOf({ replay: { floor, frames, firstSeen }, index, hasFog }: Scene): Sketch {
  const { tokens, spent, pieces } = frames[index]!;
  const isKnown = (tile: Tile) => !hasFog || firstSeen[tile]! <= index;
  const hasChampion = pieces.some(({ role }) => role === "champion");
  return {
    ...floor,
    tokens: hasFog ? [] : floor.tokens.filter(({ tile }) => tokens.includes(tile)),
    shrines: floor.shrines.filter(isKnown),
    objectiveObjects: floor.objectiveObjects.filter(
      (tile) => isKnown(tile) && !spent.includes(tile) && !hasChampion,
    ),
  };
}

export function piecesShown({ replay, index, hasFog }: Scene): Piece[] {
  const { pieces, visible, line, kind } = replay.frames[index]!;
  // A blow in the dark gives away both who dealt it and who took it.
  const isSeen = ({ tile, role }: Piece) =>
    !hasFog ||
    role === "hero" ||
    role === "captive" ||
    visible.includes(tile) ||
    (kind !== "move" && line.includes(tile));
  return pieces.filter((piece) => piece.hp > 0 && isSeen(piece));
}

/** Fog, wards and watched tiles. */
export function paintTerrain(brush: Brush, { replay, index, hasFog }: Scene): void {
  const { floor, frames, firstSeen, wardRadius } = replay;
  const { visible, watched, spent } = frames[index]!;
  const { palette } = brush;
  if (hasFog) {
    const fog = token("--surface-sunken");
    const [inSight, known] = [
      withWalls(brush, visible),
      withWalls(
        brush,
        [...firstSeen.keys()].filter((tile) => firstSeen[tile]! <= index),
      ),
    ];
    brush.fill(
      traceTiles(floor, (tile) => !inSight.has(tile)),
      fog,
      0.5,
    );
    brush.fill(
      traceTiles(floor, (tile) => !known.has(tile)),
      fog,
      0.75,
    );
  }
  brush.fill(
    traceTiles(floor, (tile) => watched.includes(tile)),
    palette.path,
    0.3,
  );
  for (const tile of floor.shrines.filter((shrine) => spent.includes(shrine))) {
    const [x, y] = pointOf(floor, tile);
    const ward = new Path2D();
    ward.arc(x + 0.5, y + 0.5, wardRadius, 0, 2 * Math.PI);
    brush.stroke(ward, palette.shrine, brush.atLeast(0.06, 1), [0.5, 0.4]);
  }
}

function withWalls({ map: { width } }: Brush, tiles: readonly Tile[]): Set<Tile> {
  const around = [-width, 0, width].flatMap((row) => [row - 1, row, row + 1]);
  return new Set(tiles.flatMap((tile) => around.map((offset) => tile + offset)));
}

/** What has just happened, and the units on top of it. */
export function paintPieces(brush: Brush, scene: Scene): void {
  const { palette, map, zoom } = brush;
  const frame = scene.replay.frames[scene.index]!;
  const shown = piecesShown(scene);
  const size = brush.atLeast(0.84, 7);
  const isHiddenMove =
    frame.kind === "move" && !shown.some(({ tile }) => tile === frame.line.at(-1));
  if (!isHiddenMove) paintLine(brush, frame);

  for (const { tile, hp } of frame.pieces) {
    if (hp === 0)
      brush.glyph(CROSS, tile, palette.stairs, { size: size * 0.7, rim: palette.onMarker });
  }
  for (const { tile, role, name, hp, maxHp } of shown) {
    const { plate, colour } = PIECE_LOOKS[role];
    const [x, y] = pointOf(map, tile);
    brush.glyph(plate, tile, palette[colour], { size, rim: palette.onMarker });
    if (zoom < LETTERED_ZOOM) continue;
    const [initial = ""] = name;
    brush.label(initial, x + 0.5, y + 0.5, palette.onMarker, 0.56 * zoom, { hasHalo: false });
    if (hp === maxHp) continue;
    const bar = (share: number) =>
      new Path2D(`M${x + 0.05} ${y - 0.12}h${0.9 * share}v0.18H${x + 0.05}z`);
    brush.fill(bar(1), palette.outline);
    brush.fill(bar(hp / maxHp), palette.flame);
  }
}

function paintLine(brush: Brush, { line, kind, side }: ReplayFrame): void {
  const { palette, map } = brush;
  if (line.length < 2) return;
  const points = line.map((tile) => pointOf(map, tile).map((value) => value + 0.5));
  const colour = kind === "heal" ? palette.shrine : side === "horde" ? palette.enemy : palette.path;
  const isFaint = kind === "move" || kind === "miss";
  const path = new Path2D(`M${points.join("L")}`);
  brush.stroke(path, colour, brush.atLeast(isFaint ? 0.1 : 0.18, 1.5), isFaint ? [0.25, 0.2] : []);
  if (kind === "move" || kind === "miss") return;
  const [x = 0, y = 0] = points.at(-1)!;
  const ring = new Path2D();
  ring.arc(x, y, 0.68, 0, 2 * Math.PI);
  brush.stroke(ring, colour, brush.atLeast(0.12, 1.5));
}
