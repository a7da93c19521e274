import type { Size } from "../../ui/hooks/use-size.ts";
import { GLYPH_SIZE, glyphPath } from "./markers.ts";
import type { Tokens } from "./palette.ts";
import { Pen } from "./pen.ts";
import type { Point } from "./scene.ts";

/* For scenes whose unit is one tile of a map. Tiles are numbered row by row, from 0. */

/** Below this many pixels to a tile, joints and decoration would only be noise. */
export const DETAIL_ZOOM = 3.5;

export class TilePen<Palette extends Tokens = Tokens> extends Pen<Palette> {
  readonly map: Size;

  constructor(context: CanvasRenderingContext2D, palette: Palette, zoom: number, map: Size) {
    super(context, palette, zoom);
    this.map = map;
    context.lineJoin = "miter";
  }

  centreOf(tile: number): [x: number, y: number] {
    return [(tile % this.map.width) + 0.5, Math.floor(tile / this.map.width) + 0.5];
  }

  /** Square caps close the corners of walls that are traced edge by edge. */
  override stroke(path: Path2D, colour: string, width: number, dash: number[] = []): void {
    this.context.lineCap = dash.length > 0 ? "butt" : "square";
    super.stroke(path, colour, width, dash);
  }

  fillTiles(test: (tile: number) => boolean, colour: string, alpha = 1): void {
    this.fill(traceTiles(this.map, test), colour, alpha);
  }

  /** A line through the centres of tiles. */
  route(tiles: readonly number[], colour: string, width: number, dash?: number[]): void {
    const line = new Path2D();
    for (const tile of tiles) line.lineTo(...this.centreOf(tile));
    this.stroke(line, colour, width, dash);
  }

  /** A dashed route, such as the way from the entrance to the exit. */
  trail(tiles: readonly number[], colour: string): void {
    const width = this.atLeast(0.16, 1.5);
    this.route(tiles, colour, width, [2.5 * width, 1.5 * width]);
  }

  /** Frames the tile under the pointer, if there is one. */
  outline(tile: number | undefined, colour: string): void {
    if (tile === undefined) return;
    const [x, y] = this.centreOf(tile);
    this.stroke(new Path2D(`M${x - 0.5} ${y - 0.5}h1v1h-1z`), colour, this.atLeast(0.08, 1.5));
  }

  /** In tiles. A marker is larger than its tile where that would be too small to see. */
  markerSize(): number {
    return this.atLeast(1, Math.min(17, 4 + 1.5 * this.zoom));
  }

  /** Draws a glyph centred on a tile, `size` tiles wide and turned clockwise by quarters. */
  glyph(source: string, tile: number, colour: string, { size = 1, quarters = 0, rim = "" } = {}) {
    const { context } = this;
    const path = glyphPath(source);
    this.at(this.centreOf(tile), size / GLYPH_SIZE, () => {
      context.rotate((quarters * Math.PI) / 2);
      context.translate(-GLYPH_SIZE / 2, -GLYPH_SIZE / 2);
      context.lineJoin = "round";
      if (rim) this.stroke(path, rim, 3.5);
      context.fillStyle = colour;
      context.fill(path, "evenodd");
    });
  }

  /** Lays an `imageOfTiles` over the map: with hard edges, or blended between tiles inside a path. */
  image(image: CanvasImageSource, blendedWithin?: Path2D): void {
    const { context } = this;
    context.save();
    if (blendedWithin) context.clip(blendedWithin);
    // Tiles smaller than a pixel are blended too, or most of them would be left out.
    context.imageSmoothingEnabled = blendedWithin !== undefined || this.zoom < 1;
    context.drawImage(image, 0, 0);
    context.restore();
  }
}

export function tileAt({ width, height }: Size, { x, y }: Point): number | undefined {
  const isInside = x >= 0 && y >= 0 && x < width && y < height;
  return isInside ? Math.floor(y) * width + Math.floor(x) : undefined;
}

/** The tiles that pass the test, as one rectangle for each run along a row. */
export function traceTiles({ width, height }: Size, test: (tile: number) => boolean): Path2D {
  const path = new Path2D();
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const start = x;
      while (x < width && test(y * width + x)) x++;
      if (x > start) path.rect(start, y, x - start, 1);
    }
  }
  return path;
}

/** An image of one pixel a tile. A colour is red, green, blue and alpha, each up to 255. */
export function imageOfTiles(
  { width, height }: Size,
  colourOf: (tile: number) => readonly number[] | undefined,
): CanvasImageSource {
  const pixels = new ImageData(width, height);
  for (let tile = 0; tile < width * height; tile++) {
    const colour = colourOf(tile);
    if (colour) pixels.data.set(colour, 4 * tile);
  }
  return imageOf(pixels);
}

/** The same for tiles that share a few colours, and many times quicker. */
export function imageOfIndexes(
  { width, height }: Size,
  colours: readonly (readonly number[])[],
  indexOf: (tile: number) => number,
): CanvasImageSource {
  const pixels = new ImageData(width, height);
  const words = new Uint32Array(pixels.data.buffer);
  const packed = new Uint32Array(Uint8Array.from(colours.flat()).buffer);
  for (let tile = 0; tile < words.length; tile++) words[tile] = packed[indexOf(tile)]!;
  return imageOf(pixels);
}

function imageOf(pixels: ImageData): CanvasImageSource {
  const canvas = new OffscreenCanvas(pixels.width, pixels.height);
  canvas.getContext("2d")?.putImageData(pixels, 0, 0);
  return canvas;
}
