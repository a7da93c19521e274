import {
  type BatchRuns,
  compare,
  differences,
  estimateDifference,
  type Paired,
  valuesIn,
} from "../../../core/analysis/index.ts";
import type { Inputs } from "../../../core/model/index.ts";
import type { HeroClass, Member } from "../playtest/rules/heroes.ts";

/** The squad as it is, then with each unit swapped for each other class. */
export function swapCases(
  inputs: Inputs,
  members: readonly Member[],
  classes: readonly HeroClass[],
): Inputs[] {
  const swaps = members.flatMap(({ heroClass }, index) =>
    classes
      .filter(({ id }) => id !== heroClass.id)
      .map(({ id }) => ({ ...inputs, swap: index + 1, standIn: id })),
  );
  return [{ ...inputs, swap: 0 }, ...swaps];
}

/** Judges the unit at one place, from 1, by a metric of a batch of `swapCases`. */
export function worthOf(paired: Paired, swap: number, metric: string) {
  const { cases } = paired.edited.batch;
  const swaps = cases.flatMap((inputs, index) => (inputs.swap === swap ? [index] : []));
  const changeBy = (sample: BatchRuns, index: number) =>
    differences(valuesIn(sample, metric, index), valuesIn(sample, metric));
  const worthBySeed = (sample: BatchRuns) => {
    const changes = swaps.map((index) => changeBy(sample, index));
    // The last case is the last to get each seed.
    return (changes.at(-1) ?? new Float64Array()).map(
      (_, run) => changes.reduce((sum, change) => sum - change[run]!, 0) / changes.length,
    );
  };
  return {
    /** What the squad gains by having this unit instead of an average stand-in. */
    worth: compare(paired, worthBySeed, estimateDifference),
    /** By class: the change when that class stands in. */
    standIns: new Map(
      swaps.map((index) => [
        String(cases[index]!.standIn),
        estimateDifference(changeBy(paired.edited, index)),
      ]),
    ),
  };
}
