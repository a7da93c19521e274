import { type Model, type Prepared, type Run, seedBySeed } from "../../../core/model/index.ts";
import { Dice } from "../../../core/random/index.ts";
import { once } from "../../../core/table/index.ts";
import { wholeNumber } from "../../common/declarations.ts";
import { buildCity } from "./build-city.ts";
import { cityJson } from "./city-json.ts";
import { cityText } from "./city-text.ts";
import { DETAIL_COLUMNS, detailRows } from "./details.ts";
import { cityFingerprint } from "./fingerprint.ts";
import { CITY_MEASURES, declared, metricsOf } from "./measures.ts";
import type { City } from "./parts/city.ts";
import { type CityPlan, planCity } from "./parts/plan-city.ts";
import { CITY_ROLES, readRules } from "./read-rules.ts";
import { FORMULA_PARAMETERS, LIMITS } from "./rules/rules.ts";

export interface CityRun extends Run {
  readonly metrics: Readonly<Record<string, number | null>>;
  readonly city: City;
}

export const cityModel: Model<Prepared<CityRun>> = {
  name: "city",
  label: "City",
  note: "Generates a city's areas, their contracts and the network behind each.",
  version: 3,
  roles: CITY_ROLES,
  formulas: Object.keys(FORMULA_PARAMETERS),
  inputs: [
    {
      ...wholeNumber(1, LIMITS.areas, 10),
      name: "areas",
      label: "Areas",
      note: "The number of areas in the city",
    },
    {
      ...wholeNumber(1, 100),
      name: "playerLevel",
      label: "Player level",
      note: "Passed to the formulas for defence, cost and alarms",
    },
    {
      ...wholeNumber(0, LIMITS.areas),
      name: "refresh",
      label: "Refresh area",
      note: "The area whose contracts are drawn again, as during play, or several such as 2,5; 0 for none",
      allowsList: true,
    },
    {
      ...wholeNumber(1, LIMITS.refreshes),
      name: "refreshes",
      label: "Refreshes",
      note: "How many times that area has been refreshed, or a count for each such as 1,3",
      allowsList: true,
    },
  ],
  metrics: CITY_MEASURES.map(declared),
  details: DETAIL_COLUMNS,
  prepare(source) {
    const rules = readRules(source);
    return seedBySeed((inputs) => {
      const plan = planCity(rules, inputs);
      return (seed) => runCity(plan, seed);
    });
  },
};

function runCity(plan: CityPlan, seed: string): CityRun {
  const dice = Dice.fromSeed(seed);
  const city = buildCity(plan, dice);
  const contracts = city.areas.flatMap((area) => area.contracts);
  const fingerprint = once(() => cityFingerprint(city));
  const metrics = once(() => metricsOf(CITY_MEASURES, contracts));
  return {
    seed,
    city,
    get fingerprint() {
      return fingerprint();
    },
    get metrics() {
      return metrics();
    },
    details: (kind) => detailRows(kind, city, () => buildCity(plan, dice.stream("rival"))),
    toJson: () => ({ city: cityJson(city) }),
    toText: () => cityText(city),
  };
}
