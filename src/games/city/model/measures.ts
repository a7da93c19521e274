import { type Measure, settle } from "../../../core/model/index.ts";
import { measure } from "../../common/declarations.ts";
import type { Contract } from "./parts/city.ts";

/** Sums up any set of contracts: one, an area's or the city's. A mean of none is null. */
export interface ContractMeasure extends Measure {
  readonly of: (contracts: readonly Contract[]) => number | null;
}

type Figure = (contract: Contract) => number;

const total = (figure: Figure) => (contracts: readonly Contract[]) =>
  contracts.reduce((sum, contract) => sum + figure(contract), 0);

const mean =
  (figure: Figure, count: Figure = () => 1) =>
  (contracts: readonly Contract[]) =>
    contracts.length === 0 ? null : settle(total(figure)(contracts) / total(count)(contracts));

const nodeCount: Figure = ({ nodes }) => nodes.length;

/** What a single contract has too. For several, all but `nodes` are means. */
export const CONTRACT_MEASURES: readonly ContractMeasure[] = [
  {
    ...measure("cost", "Route cost", "What the cheapest route through a contract's stages costs"),
    of: mean(({ intrusion }) => intrusion.cost),
  },
  {
    ...measure("caught", "Caught", "The chance of raising an alarm on the cheapest route", "%"),
    of: mean(({ intrusion }) => intrusion.caughtChance),
  },
  {
    ...measure(
      "penalty",
      "Penalty",
      "Expected: the chance of being caught times the failure rating",
    ),
    of: mean(({ intrusion }) => intrusion.expectedPenalty),
  },
  {
    ...measure("defence", "Defence", "The mean defence rating of a node"),
    of: mean(({ nodes }) => nodes.reduce((sum, node) => sum + node.defence, 0), nodeCount),
  },
  { ...measure("nodes", "Nodes", "The number of nodes in all"), of: total(nodeCount) },
  {
    ...measure("failureRating", "Failure rating", "The penalty for being caught"),
    of: mean(({ failureRating }) => failureRating),
  },
  {
    ...measure("stages", "Stages", "The targets to reach in a contract"),
    of: mean(({ targets }) => targets.length),
  },
];

/** The metrics of a city, and of each of its areas. */
export const CITY_MEASURES: readonly ContractMeasure[] = [
  { ...measure("contracts", "Contracts", "The number of contracts"), of: total(() => 1) },
  ...CONTRACT_MEASURES,
];

export function metricsOf(
  measures: readonly ContractMeasure[],
  contracts: readonly Contract[],
): Record<string, number | null> {
  return Object.fromEntries(measures.map((each) => [each.name, each.of(contracts)]));
}

/** A measure without its function, so that it can be sent to a worker or printed. */
export function declared({ name, label, note, unit }: ContractMeasure): Measure {
  return measure(name, label, note, unit);
}
