import type { Project } from "../../project/state/project.ts";
import { valueAt, type Vector } from "../../table/vector.ts";
import { numbersSummed } from "../grouping/measure.ts";
import { seededRowsOf } from "../statistics/sample.ts";
import { targetValues } from "../targets/target-values.ts";
import { isFailing, type Judgement, judgeTarget } from "../targets/verdicts.ts";

/** A judgement with the rows that went into it, to tell a target that is met from one that is dodged. */
export interface JudgedRows extends Judgement {
  readonly rows: readonly number[];
  /** The axes of a sheet or study, by which a row is known when a filter moves it. */
  readonly axes: readonly Vector[];
  /** Whether its rows are runs, which come and go by chance. */
  readonly isSeeded: boolean;
}

export function judgeRows(project: Project, index: number): JudgedRows {
  const { catalog } = project;
  const judgement = judgeTarget(project, index);
  const { table, groups } = judgement;
  const { path, value: target } = project.config.targets[index]!;
  const { measure } = targetValues(project, { path, target: target! });
  const summed = numbersSummed(measure, table, catalog);
  const counts = (row: number) => !summed || (valueAt(summed, row) ?? "") !== "";
  const axes = catalog
    .shape(table)!
    .columns.filter(({ origin, ref }) => origin === "axis" && !(ref && seededRowsOf(project, ref)));
  return {
    ...judgement,
    rows: groups.flatMap(({ verdict, rows }) =>
      verdict === "error" ? [] : Array.from(rows).filter(counts),
    ),
    axes: axes.map(({ name }) => catalog.values(table, name)),
    isSeeded: seededRowsOf(project, table) !== undefined,
  };
}

/** Whether all that was judged still is: none of it has become an error, a blank or left out. */
export function judgesAll(before: JudgedRows, after: JudgedRows): boolean {
  const isInPlace = !before.isSeeded && before.axes.every((axis, at) => axis === after.axes[at]);
  const nameOf = ({ axes }: JudgedRows, row: number) =>
    isInPlace ? row : JSON.stringify(axes.map((axis) => valueAt(axis, row)));
  const rows = new Set(after.rows.map((row) => nameOf(after, row)));
  const groups = new Set(after.groups.map(({ id }) => id));
  return (
    before.rows.every((row) => rows.has(nameOf(before, row))) &&
    (!before.isSeeded ||
      before.groups.every(({ id, verdict }) => !isFailing(verdict) || groups.has(id)))
  );
}
