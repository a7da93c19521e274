import { changesOf } from "../../core/project/changes.ts";
import { pathText } from "../../core/project/describe.ts";
import { rowLabel } from "../../core/project/keys.ts";
import { ifReady } from "../../core/project/outcome.ts";
import type { Project } from "../../core/project/project.ts";
import { CONFIG_FILE } from "../../core/project/schema/workbench.ts";
import type { Edit, RowsEdit, RowState } from "../../core/table/edit.ts";
import { indexOfRow, spellingOf } from "../../core/table/revision.ts";
import type { Entry } from "../../core/table/source.ts";

/** One change as the Changes list tells it. */
export interface ChangeLine {
  /** Inverting it reverts just this change. */
  readonly edit: Edit;
  readonly where: string;
  readonly what: string;
  readonly before?: string | undefined;
  readonly after?: string | undefined;
  /** The change in a number, as a fraction of what it was. */
  readonly share?: number | undefined;
}

/** Lazily, since a paste can change a hundred thousand cells. */
export function* changeLines(project: Project, edits = changesOf(project)): Generator<ChangeLine> {
  for (const edit of edits) {
    if (edit.kind === "rows") yield* rowLines(project, edit);
    else yield lineOf(project, edit);
  }
}

function lineOf(project: Project, edit: Exclude<Edit, RowsEdit>): ChangeLine {
  switch (edit.kind) {
    case "file":
      return {
        edit,
        where: edit.path,
        what: edit.after === undefined ? "File removed" : "New file",
      };
    case "config":
      return {
        edit,
        where: CONFIG_FILE,
        what: pathText(edit.path),
        before: edit.before,
        after: edit.after,
      };
    case "column": {
      const [before, after] = [edit.before?.name, edit.after?.name];
      const verb =
        before === undefined
          ? "added"
          : after === undefined
            ? "deleted"
            : before === after
              ? "moved"
              : "renamed";
      return { edit, where: edit.table, what: `Column ${verb}`, before, after };
    }
    case "cell": {
      const revision = project.revision(edit.table);
      const spelling = spellingOf(
        revision,
        revision.columns.find(({ name }) => name === edit.column)!,
      );
      const [old, now] = [edit.before, edit.after].map((entry) => spelling.parse(entry, "number"));
      return {
        edit,
        where: edit.table,
        what: `${labelOf(project, edit.table, indexOfRow(revision, edit.row))} · ${edit.column}`,
        before: entryText(edit.before),
        after: entryText(edit.after),
        share:
          typeof old === "number" && typeof now === "number" && old !== 0
            ? (now - old) / Math.abs(old)
            : undefined,
      };
    }
  }
}

function* rowLines(project: Project, edit: RowsEdit): Generator<ChangeLine> {
  const where = edit.table;
  const leaving = new Map(edit.before.map((row) => [row.id, row]));
  const only = (before: RowState | undefined, after: RowState | undefined) => ({
    ...edit,
    before: before ? [before] : [],
    after: after ? [after] : [],
  });
  for (const row of edit.after) {
    const old = leaving.get(row.id);
    leaving.delete(row.id);
    const label = labelOf(project, where, row.index);
    yield old
      ? {
          edit: only(old, row),
          where,
          what: `${label} moved`,
          before: `row ${old.index + 1}`,
          after: `row ${row.index + 1}`,
        }
      : { edit: only(undefined, row), where, what: "Row added", after: label };
  }
  for (const row of leaving.values()) {
    yield {
      edit: only(row, undefined),
      where,
      what: "Row deleted",
      before: labelOf(project.saved, where, row.id),
    };
  }
}

function labelOf(project: Project, table: string, row: number): string {
  return ifReady(() => rowLabel(project.catalog, table, row)) ?? `row ${row + 1}`;
}

export function entryText(entry: Entry): string {
  return entry === undefined ? "(missing)" : entry === null ? "null" : entry || "(empty)";
}
