import type { Scene } from "../../../../app/preview/scene/scene.ts";
import type { Area, Contract } from "../../model/parts/city.ts";

/** Something that can be pointed at: an area, a contract in it, or a node of that contract. */
export interface Spot {
  readonly area: Area;
  readonly contract?: Contract;
  readonly node?: number;
  readonly outline: Path2D;
}

/** A picture of the city, an area or a network. */
export type CityScene = Scene<Spot>;
