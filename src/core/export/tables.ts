import { sum } from "d3-array";
import { didYouMean, nearestName } from "../formula/index.ts";
import {
  attempt,
  bindingOf,
  bindingsOf,
  type ExportDeclaration,
  type ExportFormat,
  type Job,
  listingOf,
  Pending,
  type Project,
} from "../project/index.ts";
import {
  fail,
  Failure,
  fileNameOf,
  findNamed,
  type Place,
  type Problem,
  type Table,
} from "../table/index.ts";
import { checkNamespace, csharpExport, type EnumHistory, NO_HISTORY } from "./csharp/index.ts";
import { longArrayTables } from "./long-arrays.ts";
import { luaText } from "./lua.ts";
import { withNestedEdits } from "./nesting.ts";
import { type Exported, filePerTable } from "./output/index.ts";
import { csvText, jsonText } from "./reports.ts";
import { vectorsExport } from "./vectors.ts";
import { workbookExport } from "./xlsx/index.ts";

export interface ExportRequest extends Omit<ExportDeclaration, "out"> {
  /** Told which table is being written, and what share of all the rows is done. */
  readonly onProgress?: (table: string, share: number) => void;
}

/** The formats whose rows cannot hold an array. */
const FLAT_FORMATS: readonly ExportFormat[] = ["csharp", "xlsx", "csv"];

/**
 * A game loads tables, and a report has the sheets too. A study takes time, so it must be named, as
 * must a table that is only a guess, unless all are.
 */
export function usualTables(project: Project, format: ExportFormat): string[] {
  const isForGame = format === "lua" || format === "csharp";
  const hasSure = bindingsOf(project).some(
    ({ isGuess, origin }) => !isGuess && !project.runtime.formats.isSearched(origin.path),
  );
  return project.directory
    .filter(({ kind }) => kind === "table" || (kind === "sheet" && !isForGame))
    .filter(({ name }) => !hasSure || !bindingOf(project, name)?.isGuess)
    .map(({ name }) => name);
}

/**
 * Tables, sheets and studies in a format. `place` is where it was asked for. Unless the request
 * names its tables, one that cannot be read is left out, and `skipped` says why.
 */
export function exportTables(
  edited: Project,
  request: ExportRequest,
  place: Place,
  history = NO_HISTORY,
): Exported & { readonly skipped: readonly Problem[] } {
  const { format, tables: asked, namespace } = request;
  const project = withNestedEdits(edited);
  if (project.config.unreadable) throw new Failure([project.config.unreadable]);
  if (namespace !== undefined) checkNamespace(namespace, place);
  const names = asked?.map((name) => listedName(project, name, place));
  const tables: Table[] = [];
  const skipped: Problem[] = [];
  const jobs: Job[] = [];
  const notes: Problem[] = [];
  for (const name of new Set(names ?? usualTables(project, format))) {
    const file = bindingOf(project, name)?.origin.path ?? "";
    if (!asked && history.withheld?.includes(file)) {
      const message = "git ignores it, so it is left out. Declare or name its table to export it.";
      notes.push({ place: { file }, message });
      continue;
    }
    const outcome = attempt(() => project.table(name));
    if (outcome.status === "pending") jobs.push(outcome.job);
    else if (outcome.status === "ready") tables.push(outcome.value);
    else skipped.push(...outcome.problems);
  }
  // Asking for one file at a time would start this loop again for each.
  project.runtime.expectLoaded([...new Set(jobs.flatMap(({ files = [] }) => files))]);
  if (jobs[0]) throw new Pending(jobs[0]);
  if (skipped.length > 0 && (asked || tables.length === 0)) throw new Failure(skipped);
  if (tables.length === 0 && format !== "vectors") fail(place, "there are no tables to export.");
  // A game goes on finding each field under the name that it has in the game's own file.
  const isForPeople = format === "xlsx" || (format === "csv" && request.report !== false);
  const named = isForPeople ? tables : tables.map(withFileNames);
  const arrays = FLAT_FORMATS.includes(format) ? longArrayTables(project, named) : [];
  const exported = write(project, [...named, ...arrays], request, history);
  return { ...exported, notes: [...notes, ...exported.notes], skipped };
}

/** One table as the JSON export has it for a game, on one line. */
export function recordsJson(project: Project, table: Table): string {
  return [...jsonText(project, withFileNames(table), false)].join("").replaceAll("\n", "");
}

function withFileNames(table: Table): Table {
  const inFile = (name: string) => fileNameOf(findNamed(table.columns, name) ?? { name });
  const columns = table.columns.map((column) => ({ ...column, name: fileNameOf(column) }));
  return {
    ...table,
    columns,
    key: table.key.map(inFile),
    label: table.label && inFile(table.label),
  };
}

function write(
  project: Project,
  tables: readonly Table[],
  { format, namespace = "Balance", report = true, onProgress }: ExportRequest,
  history: EnumHistory,
): Exported {
  const allRows = sum(tables, ({ rowCount }) => rowCount) || 1;
  let rowsDone = 0;
  const asFiles = (textOf: (table: Table) => Iterable<string>) =>
    filePerTable(tables, format, (table) => {
      onProgress?.(table.name, rowsDone / allRows);
      rowsDone += table.rowCount;
      return textOf(table);
    });
  const writers = {
    lua: () => asFiles((table) => luaText(project, table)),
    csv: () => asFiles((table) => csvText(table, report)),
    json: () => asFiles((table) => jsonText(project, table, report)),
    csharp: () => csharpExport(project, tables, namespace, history),
    xlsx: () => workbookExport(project, tables, onProgress),
    vectors: () => vectorsExport(project, tables),
  };
  return writers[format]();
}

function listedName(project: Project, name: string, place: Place): string {
  const listing = listingOf(project, name);
  if (listing) return listing.name;
  const known = project.directory.map((each) => each.name);
  const hint = didYouMean(nearestName(name, known));
  return fail(place, `there is no table, sheet or study named ${name}.${hint}`);
}
