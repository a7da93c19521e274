import type { Dice } from "../../../core/random/index.ts";
import { buildNetwork } from "./network/build-network.ts";
import type { Area, City, Contract, District } from "./parts/city.ts";
import { drawMap } from "./parts/draw-map.ts";
import { LazyContract } from "./parts/lazy-contract.ts";
import type { AreaOption, AreaPlan, CityPlan } from "./parts/plan-city.ts";
import type { NameRules, Range } from "./rules/rules.ts";

const NAME_ATTEMPTS = 10;

/** Every area, contract and stage has its own stream, so tuning one leaves the others' dice alone. */
export function buildCity(plan: CityPlan, dice: Dice): City {
  const districts = drawMap(plan.areas.length, plan.map, dice.stream("map"));
  const areas = districts.map((district, index) =>
    buildArea(district, plan.areas[index]!, dice.stream("area", district.number)),
  );
  return { playerLevel: plan.playerLevel, areas };
}

function buildArea(district: District, plan: AreaPlan, dice: Dice): Area {
  const { refreshes } = plan;
  const option = plan.options[dice.stream("type").weighted(plan.weights)]!;
  const offers = dice.stream("contracts", refreshes);
  const companies = new Set<string>();
  const contracts = Array.from({ length: roll(option.type.contracts, offers) }, (_, index) =>
    buildContract(index + 1, option, companies, offers.stream("contract", index)),
  );
  return { ...district, type: option.type, refreshes, contracts };
}

function buildContract(
  number: number,
  { type, ratings }: AreaOption,
  companies: Set<string>,
  dice: Dice,
): Contract {
  // Each of these takes exactly one draw, so they can share a stream.
  const building = type.buildings.items[dice.weighted(type.buildings.weights)]!;
  const failureRating = roll(type.failureRating, dice);
  const stages = roll(type.stages, dice);
  const size = roll(type.nodes, dice);

  const company = nameCompany(building.names, companies, dice.stream("company"));
  const terms = { number, company, building, failureRating };
  return new LazyContract(terms, () => buildNetwork(terms, { size, stages, ratings }, dice));
}

/** Draws a name that is not yet in `taken`, and adds it there. */
function nameCompany({ parts, reserve }: NameRules, taken: Set<string>, dice: Dice): string {
  const draw = () => parts.map(({ items, weights }) => items[dice.weighted(weights)]).join(" ");
  let name = draw();
  for (let attempt = 1; attempt < NAME_ATTEMPTS && taken.has(name); attempt++) name = draw();
  if (taken.has(name)) name = dice.pick(reserve.filter((spare) => !taken.has(spare)));
  taken.add(name);
  return name;
}

function roll({ min, max }: Range, dice: Dice): number {
  return dice.between(min, max);
}
