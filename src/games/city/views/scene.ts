import type { Area, Contract, MapPoint } from "../model/city.ts";
import type { Pen } from "./pen.ts";
import type { Box } from "./polygon.ts";

/** Something that can be pointed at: an area, a contract in it, or a node of that contract. */
export interface Spot {
  readonly area: Area;
  readonly contract?: Contract;
  readonly node?: number;
  readonly outline: Path2D;
}

/** A picture of one level of the city. */
export interface Scene {
  /** Describes it to those who cannot see it. */
  readonly label: string;
  readonly box: Box;
  readonly backdrop: "water" | "surface";
  paint(pen: Pen): void;
  spotAt(point: MapPoint): Spot | undefined;
}
