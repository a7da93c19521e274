import { getOrMake } from "../../../core/table/index.ts";
import type { Box } from "../../preview/scene/scene.ts";
import type { Size } from "../../ui/hooks/use-size.ts";

const SIDE = 32;

/**
 * Cuts a map into squares, and traces each when it first comes into view. A big map then costs
 * only what is on screen.
 */
export function inChunks<Traced>({ width, height }: Size, trace: (part: Box) => Traced) {
  const traced = new Map<number, Traced>();
  const first = (at: number) => Math.max(0, Math.floor(at / SIDE)) * SIDE;
  return function within(view: Box): Traced[] {
    const found: Traced[] = [];
    for (let y = first(view.y); y < Math.min(height, view.y + view.height); y += SIDE) {
      for (let x = first(view.x); x < Math.min(width, view.x + view.width); x += SIDE) {
        const part = { x, y, width: Math.min(SIDE, width - x), height: Math.min(SIDE, height - y) };
        found.push(getOrMake(traced, y * width + x, () => trace(part)));
      }
    }
    return found;
  };
}

export function forEachIn(part: Box, visit: (x: number, y: number) => void): void {
  for (let y = part.y; y < part.y + part.height; y++)
    for (let x = part.x; x < part.x + part.width; x++) visit(x, y);
}
