import { Dice } from "../../../../core/random/index.ts";
import { getOrMake } from "../../../../core/table/index.ts";
import type { Area, MapPoint } from "../../model/parts/city.ts";
import { distance } from "../../model/parts/draw-map.ts";
import {
  along,
  centroidOf,
  clip,
  edgesOf,
  heading,
  inset,
  type Polygon,
  sizeOf,
} from "./polygon.ts";

/** Widths in map units. */
export const AVENUE = 76;
const STREET = 16;
const ALLEY = 7;
/** Blocks come in steps of this many, so that a few more contracts leave the streets alone. */
const BLOCK_STEP = 36;
/** Half the width and height of the space that an area's label would like. */
const LABEL_SPACE: MapPoint = [380, 120];
const PARK_CHANCE = 0.12;

export interface Block {
  readonly polygon: Polygon;
  readonly centre: MapPoint;
  /** The side of a square of the same size. */
  readonly span: number;
  /** What stands there when no contract does. A park has none. */
  readonly houses: readonly Polygon[];
}

/** Scenery: it follows from an area's outline, and has no bearing on the game. */
export interface StreetPlan {
  readonly centre: MapPoint;
  /** In the order that contracts take them. */
  readonly blocks: readonly Block[];
}

/** Keyed by the outline's numbers, since each edit makes new areas that mostly look the same. */
const plans = new Map<string, StreetPlan>();
/** Enough for the largest city, saved and edited, and a gallery of small ones. */
const KEPT_PLANS = 600;

export function streetPlanOf({ polygon, contracts }: Area): StreetPlan {
  const blockCount = BLOCK_STEP * Math.max(1, Math.ceil((contracts.length * 1.3) / BLOCK_STEP));
  const key = `${blockCount} ${polygon.join()}`;
  if (plans.size === KEPT_PLANS && !plans.has(key)) plans.clear();
  return getOrMake(plans, key, () => planStreets(polygon, blockCount, Dice.fromSeed(key)));
}

function planStreets(outline: Polygon, blockCount: number, dice: Dice): StreetPlan {
  const centre = centroidOf(outline);
  const [longest] = edgesOf(outline).sort(
    (first, second) => distance(...second) - distance(...first),
  );
  const axis = heading(...longest!);
  const lots = divide(inset(outline, AVENUE / 2), blockCount, STREET, axis, dice);
  const ranked = lots.map((polygon) => {
    const [x, y] = centroidOf(polygon);
    const span = Math.sqrt(sizeOf(polygon));
    const isPark = dice.chance(PARK_CHANCE);
    const houses = isPark
      ? []
      : divide(inset(polygon, ALLEY), dice.between(3, 6), ALLEY, axis, dice);
    const isUnderLabel =
      Math.abs(x - centre[0]) < LABEL_SPACE[0] && Math.abs(y - centre[1]) < LABEL_SPACE[1];
    // Squarish blocks hold an icon best.
    const slimness = edgesOf(polygon).reduce((sum, edge) => sum + distance(...edge), 0) / span;
    const rank = dice.fraction() + slimness + (isUnderLabel ? 10 : 0);
    return { block: { polygon, centre: [x, y] as const, span, houses }, rank };
  });
  ranked.sort((first, second) => first.rank - second.rank);
  return { centre, blocks: ranked.map(({ block }) => block) };
}

/** Cuts the largest piece across its longer side, along or across the axis, until there are enough. */
function divide(whole: Polygon, count: number, gap: number, axis: MapPoint, dice: Dice): Polygon[] {
  const measured = (polygon: Polygon) => ({ polygon, size: sizeOf(polygon) });
  const pieces = [measured(whole)];
  while (pieces.length < count) {
    const { polygon } = pieces.sort((first, second) => first.size - second.size).pop()!;
    const extentAlong = (direction: MapPoint) => {
      const reach = polygon.map((corner) => along(corner, direction));
      return { direction, length: Math.max(...reach) - Math.min(...reach) };
    };
    const [first, second] = [extentAlong(axis), extentAlong([-axis[1], axis[0]])];
    const { direction, length } = first.length > second.length ? first : second;
    const cut = along(centroidOf(polygon), direction) + (dice.fraction() - 0.5) * 0.2 * length;
    pieces.push(
      measured(clip(polygon, direction, cut + gap / 2)),
      measured(clip(polygon, [-direction[0], -direction[1]], gap / 2 - cut)),
    );
  }
  return pieces.map(({ polygon }) => polygon);
}
