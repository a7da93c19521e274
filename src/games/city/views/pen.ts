import type { MapPoint } from "../model/city.ts";
import { ICON_SIZE, iconPath } from "./icons.ts";
import type { Palette } from "./palette.ts";
import type { Box, Polygon } from "./polygon.ts";

export function pathOf(polygons: readonly Polygon[]): Path2D {
  const path = new Path2D();
  for (const polygon of polygons) {
    polygon.forEach(([x, y], index) => (index === 0 ? path.moveTo(x, y) : path.lineTo(x, y)));
    if (polygon.length > 2) path.closePath();
  }
  return path;
}

interface Lettering {
  /** In the scene's units. */
  readonly size: number;
  readonly colour: string;
  /** Sets the text on a rounded plate of this colour. */
  readonly plate?: string;
  readonly rim?: string;
  /** Longer text is condensed to this width. */
  readonly maxWidth?: number;
}

/** Draws on a canvas in a scene's own units. */
export class Pen {
  readonly context: CanvasRenderingContext2D;
  readonly palette: Palette;
  /** The scene's units in one CSS pixel, for what should keep its size at any zoom. */
  readonly pixel: number;

  constructor(context: CanvasRenderingContext2D, palette: Palette, zoom: number) {
    this.context = context;
    this.palette = palette;
    this.pixel = 1 / zoom;
    context.lineJoin = "round";
    context.lineCap = "round";
    context.textAlign = "center";
    context.textBaseline = "middle";
  }

  /** Whether any of the box falls on the canvas. */
  shows({ x, y, width, height }: Box): boolean {
    const { canvas } = this.context;
    const transform = this.context.getTransform();
    const start = transform.transformPoint({ x, y });
    const end = transform.transformPoint({ x: x + width, y: y + height });
    return end.x >= 0 && end.y >= 0 && start.x <= canvas.width && start.y <= canvas.height;
  }

  /** Whether all of a box, centred on a point, falls on the canvas. */
  holds([x, y]: MapPoint, width: number, height: number): boolean {
    const corner = (side: number) => ({
      x: x + (side * width) / 2,
      y: y + (side * height) / 2,
      width: 0,
      height: 0,
    });
    return this.shows(corner(-1)) && this.shows(corner(1));
  }

  /** The width of a text with its plate, in the scene's units. */
  plateWidth(text: string, size: number): number {
    this.context.font = `600 12px ${this.palette.font}`;
    return (Math.max(17, this.context.measureText(text).width + 9) * size) / 12;
  }

  fill(path: Path2D, colour: string): void {
    this.context.fillStyle = colour;
    this.context.fill(path);
  }

  stroke(path: Path2D, colour: string, width: number, dash: number[] = []): void {
    const { context } = this;
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.setLineDash(dash);
    context.stroke(path);
  }

  /** Draws with the origin moved to `point` and the units multiplied by `scale`. */
  at([x, y]: MapPoint, scale: number, draw: () => void): void {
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

  icon(name: string, [x, y]: MapPoint, size: number, colour: string): void {
    this.at([x - size / 2, y - size / 2], size / ICON_SIZE, () =>
      this.stroke(iconPath(name), colour, 2),
    );
  }

  text(text: string, point: MapPoint, { size, colour, plate, rim, maxWidth }: Lettering): void {
    const { context } = this;
    // Set at one size and scaled, as browsers won't set type below a minimum.
    this.at(point, size / 12, () => {
      context.font = `${plate ? 600 : 500} 12px ${this.palette.font}`;
      if (plate) {
        const width = this.plateWidth(text, 12);
        const path = new Path2D();
        path.roundRect(-width / 2, -8.5, width, 17, 8.5);
        this.fill(path, plate);
        if (rim) this.stroke(path, rim, 1.2);
      }
      context.fillStyle = colour;
      context.fillText(text, 0, 0.7, maxWidth && (maxWidth * 12) / size);
    });
  }
}
