import { weightsOf } from "../../../core/analysis/index.ts";
import { groupRows } from "../../../core/formula/index.ts";
import {
  cellCheck,
  cellFaults,
  cellLabel,
  peek,
  type Project,
  rowFinder,
  type TableVersion,
} from "../../../core/project/index.ts";
import {
  type Column,
  entryOf,
  getOrMake,
  labelFor,
  noteOf,
  once,
  type Problem,
  type Revision,
  savedEntry,
  type Table,
  valueAt,
  valueText,
} from "../../../core/table/index.ts";
import { formatNumber } from "../../../core/text/index.ts";
import { arrayFields, withOwnerLabels } from "./array-fields.ts";
import { computedField, computedText, type Field, isLabelled, saysMore } from "./field.ts";

/** The columns of a table, sheet or study, with what has changed in them since `saved`. */
export function projectFields(project: Project, table: Table, saved: Table | undefined): Field[] {
  const revision = table.kind === "table" ? project.revision(table.name) : undefined;
  const savedRow = once(
    () => saved && rowFinder({ project, table }, { project: project.saved, table: saved }),
  );

  function savedText(column: Column): Field["saved"] {
    const old = saved?.columns.find(({ name }) => name === column.name);
    if (!old || old.values === column.values) return undefined;
    return (row) => {
      const oldRow = savedRow()?.(row) ?? -1;
      if (oldRow < 0) return "";
      const [before, after] = [valueAt(old.values, oldRow), valueAt(column.values, row)];
      return valueText(before) === valueText(after) ? undefined : computedText(before, old);
    };
  }

  const chances = table.kind === "table" ? undefined : weightsOf(table.name, project.catalog);
  const weights = chances && { numbers: chances };
  const fields = table.columns.map((column, index): Field => {
    if (revision && column.origin === "file") {
      const field = storedField(project, table, revision, index);
      return index === 0 && !field.aside ? withOwnerLabels(project, table, field) : field;
    }
    const locked = `${column.name} is computed, so it cannot be typed into.`;
    const field = {
      ...computedField(column, locked),
      weights: column.isWeight ? undefined : weights,
    };
    const aside = column.labels && ((row: number) => labelFor(column, valueAt(column.values, row)));
    if (column.origin !== "axis") return { ...field, aside, saved: savedText(column) };
    if (column.ref === undefined) return field;
    return { ...field, text: (row) => labelOf(project, table, column, row) ?? field.text(row) };
  });
  if (!revision) return fields;
  return fields.toSpliced(revision.columns.length, 0, ...arrayFields(project, table));
}

/** Also marks the cells that pass their column's own rules, but that a model cannot use. */
export function withProblems(fields: readonly Field[], table: Table, problems: readonly Problem[]) {
  const byColumn = new Map<string | undefined, Map<number | undefined, string>>();
  for (const { place, message, severity } of problems) {
    if (severity || !("table" in place) || place.table !== table.name) continue;
    getOrMake(byColumn, place.column, () => new Map()).set(place.row, message);
  }
  return fields.map((field): Field => {
    const messages = byColumn.get(field.column.name);
    return messages ? { ...field, fault: (row) => field.fault(row) ?? messages.get(row) } : field;
  });
}

/** Sets the value that the previews use beside each cell that a proposal would change. */
export function withProposal(
  fields: readonly Field[],
  own: TableVersion,
  proposed: TableVersion | undefined,
): readonly Field[] {
  if (!proposed) return fields;
  const rowOf = rowFinder(own, proposed);
  const theirFields = projectFields(proposed.project, proposed.table, undefined);
  return fields.map((field) => {
    const theirs = theirFields.find(({ id }) => id === field.id);
    if (theirs?.values() === field.values()) return field;
    const proposedText = (row: number) => {
      const theirRow = rowOf(row);
      if (!theirs || theirRow < 0) return "(missing)";
      const text = theirs.text(theirRow);
      return text === field.text(row) ? undefined : text || "(empty)";
    };
    const aside = (row: number) => {
      const text = proposedText(row);
      return text === undefined ? field.aside?.(row) : `→ ${text}`;
    };
    return { ...field, proposed: proposedText, aside };
  });
}

function storedField(project: Project, table: Table, revision: Revision, index: number): Field {
  const column = table.columns[index]!;
  const stored = revision.columns[index]!;
  const { rows, source } = revision;
  const text = (row: number) => entryOf(revision, rows[row]!, stored) ?? "";
  // Checking the cells on screen is enough, except for drift, which only the whole column tells.
  const check = once(() => peek(() => cellCheck(project, table.name, column.name)));
  const faults = once(() => peek(() => cellFaults(project, table.name, column.name)));
  const shares = once(() => peek(() => sharesOf(project, table, column)));

  function aside(row: number): string | undefined {
    const share = column.weightWithin && shares()?.[row];
    if (share !== undefined) return Number.isFinite(share) ? formatNumber(share, "%") : undefined;
    const label = labelOf(project, table, column, row);
    return label !== undefined && saysMore(label, text(row)) ? label : undefined;
  }

  return {
    ...computedField(column),
    locked: source.columns[stored.id]?.locked,
    note: source.cellNote && ((row) => noteOf(revision, rows[row]!, stored)),
    text,
    content: text,
    aside: column.weightWithin || isLabelled(column) ? aside : undefined,
    saved(row) {
      const id = rows[row]!;
      if (id >= 0 && !stored.entries.has(id)) return undefined;
      return savedEntry(source, id, stored.id) ?? "";
    },
    fault: (row) =>
      column.driven === undefined
        ? check()?.(valueAt(column.values, row), row)
        : faults()?.get(row),
  };
}

function labelOf(project: Project, table: Table, column: Column, row: number): string | undefined {
  return peek(() => cellLabel(project.catalog, table.name, column.name, row));
}

/** Each weight as a share of its group's total. */
function sharesOf(project: Project, table: Table, column: Column): Float64Array | undefined {
  const within = column.weightWithin ?? [];
  const names = new Set(table.columns.map(({ name }) => name.toLowerCase()));
  if (!within.every((name) => names.has(name.toLowerCase()))) return undefined;
  const groups = groupRows(table.name, within, project.catalog);
  const shares = column.values.numbers.map((weight) => Math.max(weight, 0));
  for (let group = 0; group < groups.count; group++) {
    const rows = groups.rowsOf(group);
    const total = rows.reduce((sum, row) => sum + (shares[row] || 0), 0);
    for (const row of rows) shares[row]! /= total;
  }
  return shares;
}
