import { type Inputs, listedNumbers } from "../../../../core/model/index.ts";
import { fail, getOrMake } from "../../../../core/table/index.ts";
import { clampToShare } from "../../../common/rule-cells.ts";
import type { AreaType, CityRules, Formulas } from "../rules/rules.ts";
import type { Rating } from "./city.ts";

/** A type that one area may take, with its formulas worked out for that area. */
export interface AreaOption {
  readonly type: AreaType;
  /** By `Device.index`: a rating for each base defence that the device can roll. */
  readonly ratings: readonly (readonly Rating[])[];
}

export interface AreaPlan {
  readonly options: readonly AreaOption[];
  readonly weights: readonly number[];
  readonly refreshes: number;
}

/** All that follows from rules and inputs, before any seed. */
export type CityPlan = Readonly<ReturnType<typeof planCity>>;

export function planCity(rules: CityRules, inputs: Inputs) {
  const areas = Number(inputs.areas);
  const playerLevel = Number(inputs.playerLevel);
  const rate = ratingsBy(rules.formulas, playerLevel);
  const [refreshed, counts] = [listedNumbers(inputs.refresh), listedNumbers(inputs.refreshes)];

  function planArea(area: number): AreaPlan {
    const types = typesFor(area, rules);
    const options = types.map((type) => {
      const { security } = type;
      const defenceOf = memoizeByNumber((base) =>
        rules.formulas.nodeDefence({ base, security, area, areas, playerLevel }),
      );
      const ratings = rules.devices.map(({ defence: { min, max }, alarm }) =>
        Array.from({ length: max - min + 1 }, (_, roll) => rate(defenceOf(min + roll))(alarm)),
      );
      return { type, ratings };
    });
    const position = refreshed.indexOf(area);
    const refreshes = position < 0 ? 0 : counts[Math.min(position, counts.length - 1)]!;
    return { options, weights: types.map((type) => type.weight), refreshes };
  }

  const plans = Array.from({ length: areas }, (_, index) => planArea(index + 1));
  return { map: rules.map, playerLevel, areas: plans };
}

function typesFor(area: number, { areaTypes }: CityRules): AreaType[] {
  const gap = ({ areas }: AreaType) => Math.max(0, areas.min - area, area - areas.max);
  const types = areaTypes.filter((type) => gap(type) === 0 && type.weight > 0);
  if (types.length > 0) return types;

  const nearest = areaTypes.toSorted((first, second) => gap(first) - gap(second))[0]!;
  if (gap(nearest) === 0) {
    fail(nearest.weightCell, `every type that covers area ${area} has weight zero. Raise one.`);
  }
  const { max, minCell, maxCell } = nearest.areas;
  return fail(
    max < area ? maxCell : minCell,
    `no area type covers area ${area}. Widen a type's minArea–maxArea.`,
  );
}

function ratingsBy(formulas: Formulas, playerLevel: number) {
  return memoizeByNumber((defence) => {
    const cost = formulas.nodeCost({ defence, playerLevel });
    if (cost < 0) {
      fail(
        { config: ["formulas"] },
        `nodeCost gives ${cost} at defence ${defence}. A cost can't be negative.`,
      );
    }
    return memoizeByNumber((alarm): Rating => {
      const chance = formulas.alarmChance({ defence, alarm, playerLevel });
      return { defence, cost, alarmChance: clampToShare(chance) };
    });
  });
}

function memoizeByNumber<Result>(compute: (key: number) => Result): (key: number) => Result {
  const results = new Map<number, Result>();
  return (key) => getOrMake(results, key, compute);
}
