import {
  type ColumnId,
  type Entry,
  entryOf,
  Failure,
  indexOfRow,
  newId,
  orFailureInSteps,
  type Revision,
  type RowId,
  savedEntry,
  type SourceTable,
  type Steps,
} from "../../table/index.ts";
import type { EditedTable } from "../format.ts";
import { unmovedRows } from "../lines.ts";
import { movesColumns, unedited } from "../revised.ts";
import type { TextDocument } from "./document.ts";
import { extendTrace, startTrace, type Trace } from "./trace.ts";
import { writeText } from "./write-text.ts";

/**
 * A file as it was before a run of our own saves. Only that text shows where a deleted row stood
 * among the comments, or how a deleted column was quoted, so what an undo brings back is written
 * from it.
 */
export interface FirstVersion {
  readonly document: TextDocument;
  /** By part, for the tables that have been saved since. */
  readonly traces: ReadonlyMap<string, Trace>;
}

/** The file with the edits in it. It keeps its bytes if none changes. */
export function* writeVersion(
  document: TextDocument,
  edited: readonly EditedTable[],
): Steps<TextDocument> {
  const earlier = document.firstVersion;
  const continued = earlier && extend(earlier, edited);
  const isUndo = continued && edited.some(({ revision }) => goesBack(earlier, continued, revision));
  const written =
    (isUndo ? yield* writeOver(continued, document, edited) : undefined) ??
    (yield* writeText(document, edited));
  if (written.decoded.text === document.decoded.text) return document;
  const start = { document: { ...document, firstVersion: undefined }, traces: new Map() };
  const first = continued ?? extend(start, edited);
  return { ...written, firstVersion: first && inReadOrder(first, written, edited) };
}

/** Undefined when the edits cannot be told as edits of the first version. */
function extend(first: FirstVersion, edited: readonly EditedTable[]): FirstVersion | undefined {
  const traces = new Map(first.traces);
  for (const { revision } of edited) {
    const { part } = revision.source;
    const source = first.document.table(part);
    const trace = source && extendTrace(source, traces.get(part) ?? startTrace(source), revision);
    if (!trace || movesColumns(revision)) return undefined;
    traces.set(part, trace);
  }
  // Writing a nested array changes its parent's rows too, and the other way round.
  const parts = [...traces.keys()];
  const isNested = (part: string) =>
    parts.some((parent) => parent !== part && (parent === "" || part.startsWith(`${parent}.`)));
  return parts.some(isNested) ? undefined : { document: first.document, traces };
}

/** Whether some row, column or cell returns to what the first version has. */
function goesBack(before: FirstVersion, after: FirstVersion, revision: Revision): boolean {
  const { part } = revision.source;
  const source = before.document.table(part)!;
  const [old, trace] = [before.traces.get(part), after.traces.get(part)!];
  if (!old) return false;
  const inPlace = ({ rows, columns }: Trace) =>
    unmovedRows(rows, source.rowCount).reduce((count, stays) => count + stays, 0) +
    columns.filter((id) => id >= 0).length;
  const isFirstEntry = (row: RowId, column: number, entry: Entry) =>
    row >= 0 && column >= 0 && source.entry(row, column) === entry;
  return (
    inPlace(trace) > inPlace(old) ||
    old.columns.some((id) => id < 0 && !trace.columns.includes(id)) ||
    old.rows.some((id) => id < 0 && indexOfRow(trace, id) < 0) ||
    revision.columns.some(({ entries }, at) =>
      [...entries].some(([row, entry]) =>
        isFirstEntry(old.rows[row] ?? -1, trace.columns[at]!, entry),
      ),
    )
  );
}

/** Writes all that has changed since the first version. Undefined if that does not read back. */
function* writeOver(first: FirstVersion, document: TextDocument, edited: readonly EditedTable[]) {
  const { blanksAlike } = document.parsed.tolerance;
  const tables = [...first.traces].flatMap(([part, trace]) => {
    const table = edited.find(({ revision }) => revision.source.part === part) ?? {
      ...unedited(document.table(part)!),
      fieldPaths: document.fieldPaths(part),
    };
    const source = first.document.table(part)!;
    const { columns, ...rest } = asEditsOf(source, trace, table.revision, blanksAlike);
    const order = firstOrder(trace.columns);
    const revision = { ...rest, columns: order.map((at) => columns[at]!) };
    return { ...table, revision, types: order.map((at) => table.types[at]!) };
  });
  const written = yield* orFailureInSteps(writeText(first.document, tables));
  return written instanceof Failure ? undefined : written;
}

/** Deleting a record can reorder the columns on screen. An added one stays behind its neighbour. */
function firstOrder(ids: readonly ColumnId[]): number[] {
  let previous = -1;
  const ranks = ids.map((id) => (previous = id < 0 ? previous : id));
  return [...ids.keys()].sort((one, other) => ranks[one]! - ranks[other]!);
}

function asEditsOf(source: SourceTable, trace: Trace, shown: Revision, blanksAlike: boolean) {
  const columns = shown.columns.map((column, at) => {
    const id = trace.columns[at]!;
    const entries = new Map<RowId, Entry>();
    trace.rows.forEach((row, index) => {
      const old = savedEntry(source, row, id);
      const entry = entryOf(shown, shown.rows[index]!, column);
      if (entry !== old && !(blanksAlike && !entry && !old)) entries.set(row, entry);
    });
    return { id, name: column.name, entries };
  });
  return { source, rows: trace.rows, columns, templates: trace.templates };
}

/** A tree gives its columns in the order that records first have them, and drops those with no value. */
function inReadOrder(first: FirstVersion, written: TextDocument, edited: readonly EditedTable[]) {
  const traces = new Map(first.traces);
  for (const { revision } of edited) {
    const { part } = revision.source;
    const [trace, found] = [traces.get(part)!, written.table(part)?.columns ?? []];
    if (written.parsed.tolerance.byPosition && found.length === trace.columns.length) continue;
    const idByName = new Map(revision.columns.map(({ name }, at) => [name, trace.columns[at]!]));
    const columns = found.map(({ name }) => idByName.get(name) ?? newId());
    const dropped = [...idByName].filter(([, id]) => id >= 0 && !columns.includes(id));
    const deletedColumns = new Map(trace.deletedColumns);
    for (const [name, id] of dropped) deletedColumns.set(id, { name, entries: new Map() });
    traces.set(part, { ...trace, columns, deletedColumns });
  }
  return { ...first, traces };
}
