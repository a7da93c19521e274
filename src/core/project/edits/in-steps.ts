import { range } from "d3-array";
import {
  type Edit,
  entryRuns,
  isNumeric,
  parsedRun,
  type RowsEdit,
  spellingOf,
  type Steps,
  withProgressRange,
} from "../../table/index.ts";
import { indexInSteps } from "../../formula/index.ts";
import { peek, type Project } from "../state/index.ts";
import { keyColumn, keysOf, storedType, storedValues } from "../tables/index.ts";

const CELLS_A_STEP = 10_000;
/** Each step of these goes through all of the table's rows, so there should not be many. */
const ROWS_A_STEP = 4000;

/**
 * Applies edits, and many cells or rows a portion at a time. What those wrote is then read, so
 * that the first read of the result is short too.
 */
export function* applyInSteps(start: Project, edits: readonly Edit[]): Steps<Project> {
  const portions = portionsOf(edits);
  if (portions.length <= 1) return start.apply(edits);
  let project = start;
  const tables = new Set<string>();
  for (const [done, portion] of portions.entries()) {
    yield done / portions.length / 2;
    project = project.apply(portion);
    for (const edit of portion) if ("table" in edit) tables.add(edit.table);
  }
  const reads = [...tables].flatMap((table) => peek(() => readsOf(start, project, table)) ?? []);
  // Held until the end, as the cache may let go of a large column.
  const results = [];
  for (const [done, read] of reads.entries()) {
    yield 0.5 + (0.4 * done) / reads.length;
    results.push(peek(read));
  }
  // A grid looks each key up, to mark those that repeat.
  for (const table of tables) {
    const keys = peek(() => keyColumn(project, table) && keysOf(project.catalog, table));
    if (keys) yield* withProgressRange(0.9, 1, indexInSteps(keys));
  }
  yield 1;
  return project;
}

/** A portion begins only at a cell or at many rows, since other edits may rely on being applied together. */
function portionsOf(edits: readonly Edit[]): Edit[][] {
  const portions: Edit[][] = [[]];
  for (const edit of edits) {
    const last = portions.at(-1)!;
    const parts = edit.kind === "rows" ? partsOf(edit) : undefined;
    if (parts) portions.push(...parts.map((part) => [part]), []);
    else if (edit.kind === "cell" && last.length >= CELLS_A_STEP) portions.push([edit]);
    else last.push(edit);
  }
  return portions.filter((portion) => portion.length > 0);
}

/** Many rows that only arrive, or only leave, as several edits. */
function partsOf(edit: RowsEdit): RowsEdit[] | undefined {
  const side = edit.before.length === 0 ? "after" : edit.after.length === 0 ? "before" : undefined;
  if (!side || edit[side].length <= ROWS_A_STEP) return undefined;
  const rows = edit[side].toSorted((first, second) => first.index - second.index);
  return range(0, rows.length, ROWS_A_STEP).map((first) => ({
    ...edit,
    [side]: rows.slice(first, first + ROWS_A_STEP),
  }));
}

function readsOf(before: Project, after: Project, table: string): (() => unknown)[] {
  const revision = after.revision(table);
  return revision.columns.flatMap((column) => {
    const [spelling, type] = [spellingOf(revision, column), storedType(before, table, column.name)];
    // Whole numbers are read as any number too, to see whether they are still whole.
    const types = isNumeric(type) ? ([type, "number"] as const) : [type];
    const parses = entryRuns(column.entries).map(
      (run) => () => types.map((each) => parsedRun(run, spelling, each)),
    );
    return [...parses, () => storedValues(after, table, column.name)];
  });
}
