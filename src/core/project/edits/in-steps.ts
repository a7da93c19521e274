import {
  type Edit,
  entryRuns,
  isNumeric,
  parsedRun,
  spellingOf,
  type Steps,
} from "../../table/index.ts";
import { peek, type Project } from "../state/index.ts";
import { storedType } from "../tables/index.ts";

const CELLS_A_STEP = 10_000;

/**
 * Applies edits, and many edits of cells a portion at a time. What those wrote is then parsed, so
 * that the first read of the result is short too.
 */
export function* applyInSteps(start: Project, edits: readonly Edit[]): Steps<Project> {
  if (edits.length <= CELLS_A_STEP) return start.apply(edits);
  let project = start;
  const tables = new Set<string>();
  for (let done = 0; done < edits.length;) {
    yield done / edits.length / 2;
    let end = Math.min(done + CELLS_A_STEP, edits.length);
    // Edits of other kinds may rely on being applied together.
    while (end < edits.length && edits[end]!.kind !== "cell") end++;
    const portion = edits.slice(done, end);
    project = project.apply(portion);
    for (const edit of portion) if ("table" in edit) tables.add(edit.table);
    done = end;
  }
  for (const [index, table] of [...tables].entries()) {
    const parses = peek(() => parsesOf(start, project, table)) ?? [];
    for (const [done, parse] of parses.entries()) {
      parse();
      yield 0.5 + (index + done / parses.length) / tables.size / 2;
    }
  }
  return project;
}

function parsesOf(before: Project, after: Project, table: string): (() => unknown)[] {
  const revision = after.revision(table);
  return revision.columns.flatMap((column) => {
    const [spelling, type] = [spellingOf(revision, column), storedType(before, table, column.name)];
    // Whole numbers are read as any number too, to see whether they are still whole.
    const types = isNumeric(type) ? ([type, "number"] as const) : [type];
    return entryRuns(column.entries).map(
      (run) => () => types.map((each) => parsedRun(run, spelling, each)),
    );
  });
}
