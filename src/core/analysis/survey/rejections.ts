import type { BatchRows, Model } from "../../model/index.ts";
import { valueAt, valueText } from "../../table/index.ts";

/** A model that retries gives a detail row of this kind for each attempt, naming the rule that refused it. */
export const ATTEMPTS = { kind: "attempts", column: "rejectedBy" } as const;

export interface Rejections {
  readonly attempts: number;
  /** The most often broken first. */
  readonly rules: readonly {
    readonly rule: string;
    /** Of all attempts. */
    readonly share: number;
    /** Those in which it refused an attempt. */
    readonly runs: readonly number[];
  }[];
}

function ruleColumn({ details }: Model): number {
  return details[ATTEMPTS.kind]?.findIndex(({ name }) => name === ATTEMPTS.column) ?? -1;
}

export function retries(model: Model): boolean {
  return ruleColumn(model) >= 0;
}

export function rejectionsOf(model: Model, { runOfRow, columns }: BatchRows): Rejections {
  const rules = columns[ruleColumn(model)]!;
  const runsByRule = new Map<string, number[]>();
  runOfRow.forEach((run, row) => {
    const rule = valueText(valueAt(rules, row));
    if (rule && !runsByRule.get(rule)?.push(run)) runsByRule.set(rule, [run]);
  });
  return {
    attempts: runOfRow.length,
    rules: [...runsByRule]
      .map(([rule, runs]) => ({
        rule,
        share: runs.length / runOfRow.length,
        runs: [...new Set(runs)],
      }))
      .sort((first, second) => second.share - first.share),
  };
}
