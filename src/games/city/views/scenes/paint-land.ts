import type { Area, MapPoint } from "../../model/parts/city.ts";
import { distance } from "../../model/parts/draw-map.ts";
import type { CityPen } from "./palette.ts";
import { along, between, centroidOf, edgesOf, heading, pathOf, type Polygon } from "./polygon.ts";
import { AVENUE } from "./street-plan.ts";

/** In map units. A river lies within an avenue, and its mouth reaches through the quay. */
const RIVER = AVENUE - 26;
const QUAY = 30;
export const SHALLOWS = 150;
/** A smaller city has no river. */
const RIVER_FROM_AREAS = 4;

/** Paints the coast, the ground that streets will show through, and a river along some borders. */
export function paintLand(pen: CityPen, areas: readonly Area[]): void {
  const { palette } = pen;
  const land = pathOf(areas.map(({ polygon }) => polygon));
  pen.stroke(land, palette.shallows, 2 * SHALLOWS);
  pen.stroke(land, palette.quay, QUAY + 2 * pen.pixel);
  pen.stroke(land, palette.road, QUAY);
  pen.fill(land, palette.road);
  pen.stroke(land, palette.quay, Math.min(pen.pixel, 6));
  if (areas.length < RIVER_FROM_AREAS) return;

  const reaches = riverReaches(areas);
  pen.stroke(pathOf(reaches), palette.river, RIVER);
  const bridges = pathOf(reaches.filter((reach) => distance(...reach) > 4 * RIVER).map(bridgeOver));
  pen.stroke(bridges, palette.quay, 26 + pen.pixel);
  pen.stroke(bridges, palette.road, 26);
}

/** The borders that part the half of the city where it starts from the other half. */
function riverReaches(areas: readonly Area[]): [MapPoint, MapPoint][] {
  const centres = areas.map(({ polygon }) => centroidOf(polygon));
  const across = heading(centres[0]!, centres.at(-1)!);
  const middle = along(between(centres[0]!, centres.at(-1)!, 0.45), across);
  const isNear = (_: Area, index: number) => along(centres[index]!, across) < middle;
  const edges = (bank: readonly Area[]) => bank.flatMap(({ polygon }) => edgesOf(polygon));
  const farBank = new Set(edges(areas.filter((area, index) => !isNear(area, index))).map(String));
  return edges(areas.filter(isNear)).filter(([start, end]) => farBank.has(String([end, start])));
}

function bridgeOver([start, end]: [MapPoint, MapPoint]): Polygon {
  const [x, y] = between(start, end, 0.5);
  const [runX, runY] = heading(start, end);
  return [-1, 1].map((side) => [x - (side * runY * RIVER) / 2, y + (side * runX * RIVER) / 2]);
}
