import type { Tile } from "../../../floor/map/floor.ts";
import type { Sketch } from "../../../floor/steps.ts";
import type { Piece, Replay, ReplayFrame } from "../../../playtest/replay/replay.ts";
import { MARKERS } from "../../floor/glyphs.ts";
import { BOLD, paintMarkers } from "../../floor/paint-floor.ts";
import type { FloorPen } from "../../floor/palette.ts";

/** One frame of a replay, as it is shown. */
export interface FrameView {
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

export function paintFrame(pen: FloorPen, view: FrameView): void {
  paintTerrain(pen, view);
  paintMarkers(pen, sketchOf(view));
  paintPieces(pen, view);
}

/** The floor's own markers, less what has been dealt with or is still hidden. */
function sketchOf({ replay: { floor, frames, firstSeen }, index, hasFog }: FrameView): Sketch {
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

export function piecesShown({ replay, index, hasFog }: FrameView): Piece[] {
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
function paintTerrain(pen: FloorPen, { replay, index, hasFog }: FrameView): void {
  const { floor, frames, firstSeen, wardRadius } = replay;
  const { visible, watched, spent } = frames[index]!;
  const { palette } = pen;
  if (hasFog) {
    const seen = [...firstSeen.keys()].filter((tile) => firstSeen[tile]! <= index);
    const [inSight, known] = [withWalls(pen, visible), withWalls(pen, seen)];
    pen.fillTiles((tile) => !inSight.has(tile), palette.sunken, 0.5);
    pen.fillTiles((tile) => !known.has(tile), palette.sunken, 0.75);
  }
  pen.fillTiles((tile) => watched.includes(tile), palette.path, 0.3);
  for (const tile of floor.shrines.filter((shrine) => spent.includes(shrine))) {
    const ward = circleAround(pen, tile, wardRadius);
    pen.stroke(ward, palette.shrine, pen.atLeast(0.06, 1), [0.5, 0.4]);
  }
}

function circleAround(pen: FloorPen, tile: Tile, radius: number): Path2D {
  const path = new Path2D();
  path.arc(...pen.centreOf(tile), radius, 0, 2 * Math.PI);
  return path;
}

function withWalls({ map: { width } }: FloorPen, tiles: readonly Tile[]): Set<Tile> {
  const around = [-width, 0, width].flatMap((row) => [row - 1, row, row + 1]);
  return new Set(tiles.flatMap((tile) => around.map((offset) => tile + offset)));
}

/** What has just happened, and the units on top of it. */
function paintPieces(pen: FloorPen, view: FrameView): void {
  const { palette, zoom } = pen;
  const frame = view.replay.frames[view.index]!;
  const shown = piecesShown(view);
  const size = pen.atLeast(0.84, 7);
  const isHiddenMove =
    frame.kind === "move" && !shown.some(({ tile }) => tile === frame.line.at(-1));
  if (!isHiddenMove) paintLine(pen, frame);

  for (const { tile, hp } of frame.pieces) {
    if (hp === 0)
      pen.glyph(CROSS, tile, palette.stairs, { size: size * 0.7, rim: palette.onMarker });
  }
  for (const { tile, role, name, hp, maxHp } of shown) {
    const { plate, colour } = PIECE_LOOKS[role];
    const [x, y] = pen.centreOf(tile);
    pen.glyph(plate, tile, palette[colour], { size, rim: palette.onMarker });
    if (zoom < LETTERED_ZOOM) continue;
    const [initial = ""] = name;
    pen.text(initial, [x, y], { size: 0.56, colour: palette.onMarker, weight: BOLD });
    if (hp === maxHp) continue;
    const bar = (share: number) =>
      new Path2D(`M${x - 0.45} ${y - 0.62}h${0.9 * share}v0.18H${x - 0.45}z`);
    pen.fill(bar(1), palette.outline);
    pen.fill(bar(hp / maxHp), palette.flame);
  }
}

function paintLine(pen: FloorPen, { line, kind, side }: ReplayFrame): void {
  const { palette } = pen;
  if (line.length < 2) return;
  const colour = kind === "heal" ? palette.shrine : side === "horde" ? palette.enemy : palette.path;
  const isFaint = kind === "move" || kind === "miss";
  pen.route(line, colour, pen.atLeast(isFaint ? 0.1 : 0.18, 1.5), isFaint ? [0.25, 0.2] : []);
  if (!isFaint) pen.stroke(circleAround(pen, line.at(-1)!, 0.68), colour, pen.atLeast(0.12, 1.5));
}
