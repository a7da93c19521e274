import type { Tokens } from "./palette.ts";
import type { Box } from "./scene.ts";

type Position = readonly [x: number, y: number];

interface TextStyle {
  /** In the scene's units. */
  readonly size: number;
  readonly colour: string;
  readonly weight?: number;
  /** Sets the text on a rounded plate of this colour. */
  readonly plate?: string;
  /** The colour of a line round the plate or, if there is no plate, round the letters. */
  readonly rim?: string;
  /** Longer text is condensed to this width. */
  readonly maxWidth?: number;
}

/** Text is set at this size and scaled, as browsers won't set type below a minimum. */
const FONT_SIZE = 12;
const PLATE = { height: 17, padding: 9, weight: 600 };

/** Draws on a canvas in a scene's own units. */
export class Pen<Palette extends Tokens = Tokens> {
  readonly context: CanvasRenderingContext2D;
  readonly palette: Palette;
  /** CSS pixels to a unit. */
  readonly zoom: number;
  /** Units to a CSS pixel, for what should keep its size at any zoom. */
  readonly pixel: number;

  constructor(context: CanvasRenderingContext2D, palette: Palette, zoom: number) {
    this.context = context;
    this.palette = palette;
    this.zoom = zoom;
    this.pixel = 1 / zoom;
    context.lineJoin = "round";
    context.lineCap = "round";
    context.textAlign = "center";
    context.textBaseline = "middle";
  }

  /** A length in units, but no shorter on screen than `pixels`. */
  atLeast(units: number, pixels: number): number {
    return Math.max(units, pixels * this.pixel);
  }

  /** The part of the scene that falls on the canvas. */
  viewport(): Box {
    const { a: scale, e: left, f: top } = this.context.getTransform();
    const { width, height } = this.context.canvas;
    return { x: -left / scale, y: -top / scale, width: width / scale, height: height / scale };
  }

  fill(path: Path2D, colour: string, alpha = 1): void {
    this.context.fillStyle = colour;
    this.faded(alpha, () => this.context.fill(path));
  }

  stroke(path: Path2D, colour: string, width: number, dash: number[] = []): void {
    const { context } = this;
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.setLineDash(dash);
    context.stroke(path);
  }

  /** Draws with the origin moved to a point and the units multiplied by `scale`. */
  at([x, y]: Position, scale: number, draw: () => void): void {
    const { context } = this;
    context.save();
    context.translate(x, y);
    context.scale(scale, scale);
    draw();
    context.restore();
  }

  faded(alpha: number, draw: () => void): void {
    const before = this.context.globalAlpha;
    this.context.globalAlpha = before * alpha;
    draw();
    this.context.globalAlpha = before;
  }

  /** The width of a text with its plate, in the scene's units. */
  plateWidth(text: string, size: number): number {
    this.context.font = `${PLATE.weight} ${FONT_SIZE}px ${this.palette.font}`;
    const width = Math.max(PLATE.height, this.context.measureText(text).width + PLATE.padding);
    return (width * size) / FONT_SIZE;
  }

  /** Writes text centred on a point. */
  text(text: string, point: Position, style: TextStyle): void {
    const { size, colour, plate, rim, maxWidth, weight = plate ? PLATE.weight : 500 } = style;
    const { context } = this;
    const scale = size / FONT_SIZE;
    this.at(point, scale, () => {
      context.font = `${weight} ${FONT_SIZE}px ${this.palette.font}`;
      if (plate) {
        const [width, { height }] = [this.plateWidth(text, FONT_SIZE), PLATE];
        const path = new Path2D();
        path.roundRect(-width / 2, -height / 2, width, height, height / 2);
        this.fill(path, plate);
        if (rim) this.stroke(path, rim, 1.2);
      } else if (rim) {
        context.setLineDash([]);
        context.strokeStyle = rim;
        context.lineWidth = (3 * this.pixel) / scale;
        context.lineJoin = "round";
        context.strokeText(text, 0, 0.7);
      }
      context.fillStyle = colour;
      context.fillText(text, 0, 0.7, maxWidth && maxWidth / scale);
    });
  }
}
