export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** The box, grown about its middle to be at least `side` wide and tall. */
export function grownTo(box: Box, side: number): Box {
  const [width, height] = [Math.max(box.width, side), Math.max(box.height, side)];
  const [x, y] = [box.x - (width - box.width) / 2, box.y - (height - box.height) / 2];
  return { x, y, width, height };
}

/** Paints in a scene's own units. `zoom` is the number of CSS pixels to a unit. */
export type Painter = (context: CanvasRenderingContext2D, zoom: number) => void;

/**
 * A picture that a stage, a thumbnail or an export can show. A `Spot` is anything in it that can
 * be pointed at, such as a tile or a node.
 */
export interface Scene<Spot = never> {
  /** Describes the picture to those who cannot see it. */
  readonly label: string;
  /** The part to frame, in the scene's units. */
  readonly box: Box;
  /** A CSS colour. Without one, the page shows through. */
  readonly backdrop?: string;
  /** The costly layer. A stage repaints it only when the camera moves or this function changes. */
  readonly base: Painter;
  /** The cheap layer above it, which a stage also repaints as the pointer moves. */
  overlay?(context: CanvasRenderingContext2D, zoom: number, hovered: Spot | undefined): void;
  spotAt?(point: Point): Spot | undefined;
}
