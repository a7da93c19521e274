import {
  configEdits,
  crossProductOf,
  declareColumn,
  followFormula,
  type Project,
} from "../../core/project/index.ts";
import { type Edit, fail } from "../../core/table/index.ts";
import { drivenType, type NumberType } from "./driven-type.ts";

export interface ColumnDraft {
  readonly name: string;
  readonly formula: string;
  readonly unit: string;
  readonly note: string;
  /** For a driven column of whole numbers: `integer` rounds its results, and `number` does not. */
  readonly type?: NumberType | undefined;
}

/** As `workbench.json` holds it: a bare formula unless there is more to say. */
export function sheetColumnOf({ formula, unit, note }: ColumnDraft) {
  if (!unit && !note) return formula.trim();
  return { formula: formula.trim(), unit: unit || undefined, note: note || undefined };
}

/** Adds or changes a computed column of a table, a sheet or a study. */
export function computedColumnEdits(
  project: Project,
  table: string,
  name: string,
  draft: ColumnDraft,
): Edit[] {
  if (project.catalog.shape(table)?.kind !== "table") {
    const path = [...crossProductOf(project, table).path, "columns", name];
    return configEdits(project, [[path, sheetColumnOf(draft)]]);
  }
  const { formula, unit, note } = draft;
  const traits = { formula: formula.trim(), unit: unit || undefined, note: note || undefined };
  return declareColumn(project, table, name, traits);
}

/** Declares what a file's column should hold, and writes that into its cells. */
export function drivenColumnEdits(project: Project, table: string, draft: ColumnDraft): Edit[] {
  const { name: column, formula } = draft;
  const { isChoice, type: suggested } = drivenType(project, table, column, formula);
  const type = isChoice ? (draft.type ?? suggested ?? "number") : suggested;
  const traits = { driven: formula.trim(), ...(type && { type }) };
  const declared = declareColumn(project, table, column, traits);
  const driven = project.apply(declared);
  const cells = followFormula(driven, table, column);
  if (followFormula(driven.apply(cells), table, column).length > 0) {
    fail({ table, column }, "this formula reads the column that it drives, so it never settles.");
  }
  return [...declared, ...cells];
}
