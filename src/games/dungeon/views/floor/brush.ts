import { pointOf, type Tile, type TileMap } from "../../floor/floor.ts";
import { getOrMake } from "../../../../core/table/maps.ts";
import { GLYPH_SIZE } from "./glyphs.ts";
import type { Palette } from "./palette.ts";

/** Red, green, blue and alpha, each up to 255. */
export type Colour = readonly number[];

const glyphPaths = new Map<string, Path2D>();

/** A canvas whose unit is one tile of a map. */
export class Brush {
  readonly context: CanvasRenderingContext2D;
  readonly map: TileMap;
  readonly palette: Palette;
  /** CSS pixels to a tile, for what must stay legible at any zoom. */
  readonly zoom: number;

  constructor(context: CanvasRenderingContext2D, map: TileMap, palette: Palette, zoom: number) {
    this.context = context;
    this.map = map;
    this.palette = palette;
    this.zoom = zoom;
  }

  /** A length in tiles, but no shorter on screen than `pixels`. */
  atLeast(tiles: number, pixels: number): number {
    return Math.max(tiles, pixels / this.zoom);
  }

  fill(path: Path2D, colour: string, alpha = 1): void {
    const { context } = this;
    const before = context.globalAlpha;
    context.globalAlpha = before * alpha;
    context.fillStyle = colour;
    context.fill(path);
    context.globalAlpha = before;
  }

  stroke(path: Path2D, colour: string, width: number, dash: number[] = []): void {
    const { context } = this;
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.lineCap = dash.length > 0 ? "butt" : "square";
    context.setLineDash(dash);
    context.stroke(path);
    context.setLineDash([]);
  }

  /** Draws a glyph centred on a tile, `size` tiles wide and turned clockwise by quarters. */
  glyph(
    source: string,
    tile: Tile,
    colour: string,
    { size = 1, quarters = 0, rim = "" } = {},
  ): void {
    const { context } = this;
    const path = getOrMake(glyphPaths, source, () => new Path2D(source));
    const [x, y] = pointOf(this.map, tile);
    context.save();
    context.translate(x + 0.5, y + 0.5);
    context.rotate((quarters * Math.PI) / 2);
    context.scale(size / GLYPH_SIZE, size / GLYPH_SIZE);
    context.translate(-GLYPH_SIZE / 2, -GLYPH_SIZE / 2);
    context.lineJoin = "round";
    if (rim) this.stroke(path, rim, 3.5);
    context.fillStyle = colour;
    context.fill(path, "evenodd");
    context.restore();
  }

  /** Writes at a point given in tiles, in letters `pixels` high. */
  label(
    text: string,
    x: number,
    y: number,
    colour: string,
    pixels: number,
    { hasHalo = true } = {},
  ): void {
    const { context } = this;
    context.save();
    context.translate(x, y);
    context.scale(1 / this.zoom, 1 / this.zoom);
    context.font = `650 ${pixels}px "Inter Variable", system-ui, sans-serif`;
    context.textAlign = "center";
    context.textBaseline = "middle";
    context.lineJoin = "round";
    context.lineWidth = 3;
    context.strokeStyle = this.palette.onMarker;
    if (hasHalo) context.strokeText(text, 0, 0);
    context.fillStyle = colour;
    context.fillText(text, 0, 0);
    context.restore();
  }

  /** Lays an image of one pixel a tile over the map: blended between tiles, or with hard edges. */
  wash(image: CanvasImageSource, clip: Path2D, isSmooth: boolean): void {
    const { context } = this;
    context.save();
    context.clip(clip);
    context.imageSmoothingEnabled = isSmooth;
    context.drawImage(image, 0, 0);
    context.restore();
  }
}

/** An image of one pixel a tile, for `wash`. */
export function imageOfTiles(
  { width, height }: TileMap,
  colourOf: (tile: Tile) => Colour | undefined,
): CanvasImageSource {
  const pixels = new ImageData(width, height);
  for (let tile = 0; tile < width * height; tile++) {
    const colour = colourOf(tile);
    if (colour) pixels.data.set(colour, 4 * tile);
  }
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext("2d")?.putImageData(pixels, 0, 0);
  return canvas;
}
