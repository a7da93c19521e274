import { mix } from "../../../core/random/index.ts";
import type { Size } from "../../ui/hooks/use-size.ts";
import type { Box } from "./scene.ts";

const SHADOW = 0.3;

/** What every map of tiles has in common, in each theme. */
export const MAP_COLOURS = {
  light: {
    outline: "#3d3831",
    shadow: "rgba(61, 48, 30, 0.16)",
    flagstone: "rgba(110, 85, 40, 0.06)",
    grid: "rgba(90, 70, 40, 0.13)",
    /** Drawn on a marker, and round it. */
    onMarker: "#ffffff",
    path: "#1565c0",
  },
  dark: {
    outline: "#0a0b0e",
    shadow: "rgba(0, 0, 0, 0.25)",
    flagstone: "rgba(255, 240, 220, 0.035)",
    grid: "rgba(0, 0, 0, 0.18)",
    onMarker: "#14151a",
    path: "#6db6ff",
  },
};

/** What a tile is built as. Bedrock is solid, but too far from open ground to be drawn as a wall. */
export type Build = "open" | "wall" | "bedrock";

/** The lines of a map of walls and open ground, in tiles, for all of it or for a part. */
export function traceMasonry(
  { width, height }: Size,
  buildOf: (tile: number) => Build,
  part: Box = { x: 0, y: 0, width, height },
) {
  const masonry = {
    /** Where open ground meets a wall. */
    edges: new Path2D(),
    shadows: new Path2D(),
    grid: new Path2D(),
    mortar: new Path2D(),
    flagstones: new Path2D(),
  };
  const { edges, shadows, grid, mortar, flagstones } = masonry;
  const at = (x: number, y: number) =>
    x >= 0 && y >= 0 && x < width && y < height ? buildOf(y * width + x) : undefined;
  const isSolid = (x: number, y: number) => (at(x, y) ?? "open") !== "open";
  for (let y = part.y; y < part.y + part.height; y++) {
    for (let x = part.x; x < part.x + part.width; x++) {
      const build = at(x, y);
      if (build === "wall") {
        if (at(x + 1, y) === "wall") line(mortar, x + 1, y, 0, 1);
        if (at(x, y + 1) === "wall") line(mortar, x, y + 1, 1, 0);
      }
      if (build !== "open") continue;
      const [isBelowWall, isAfterWall] = [isSolid(x, y - 1), isSolid(x - 1, y)];
      line(isBelowWall ? edges : grid, x, y, 1, 0);
      line(isAfterWall ? edges : grid, x, y, 0, 1);
      if (isSolid(x, y + 1)) line(edges, x, y + 1, 1, 0);
      if (isSolid(x + 1, y)) line(edges, x + 1, y, 0, 1);
      if (isBelowWall) shadows.rect(x, y, 1, SHADOW);
      if (isAfterWall) shadows.rect(x, y, SHADOW, 1);
      if (isSolid(x - 1, y - 1)) shadows.rect(x, y, SHADOW, SHADOW);
      if (mix(x, y << 8) % 3 === 0) flagstones.rect(x, y, 1, 1);
    }
  }
  return masonry;
}

function line(path: Path2D, x: number, y: number, across: number, down: number): void {
  path.moveTo(x, y);
  path.lineTo(x + across, y + down);
}
