import { unzipSync } from "fflate";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { pivotFields } from "../../../src/app/grid/view/pivot.ts";
import { projectFields } from "../../../src/app/grid/view/project-fields.ts";
import { filterRows, sortRows } from "../../../src/app/grid/view/sort-and-filter.ts";
import { findProblems } from "../../../src/app/results/find-problems.ts";
import { figuresOf, resolveOrUndefined } from "../../../src/core/project/index.ts";
import { everyRow, orUndefined, valueAt, valuesOf } from "../../../src/core/table/index.ts";
import { projectOf } from "../../unit/support/projects.ts";

/** Each check gives what is wrong, or undefined. */
export function checkFocus({ focus, overlay, grid }, mayLeaveGrid) {
  if (focus.isLost) return "The focus has fallen to the page.";
  if (overlay) return focus.isInOverlay ? undefined : `The focus is behind the ${overlay}.`;
  if (grid && !focus.takesText && !mayLeaveGrid && !focus.hasMissed)
    return `Typing would do nothing, with the focus on ${focus.name}`;
  return undefined;
}

/** Only the files that the page knows, since a save's temporary file may vanish while it is read. */
export function savedFiles(directory, { grid }) {
  const paths = grid.paths.filter((path) => existsSync(join(directory, path)));
  return Object.fromEntries(
    paths.map((path) => [path, new Uint8Array(readFileSync(join(directory, path)))]),
  );
}

/** The files as they would be after a save. */
export function editedFiles(saved, { changes, grid }) {
  const pathOf = (name) =>
    grid.paths.findLast((path) => `/${path}`.endsWith(`/${name}`)) ?? "workbench.json";
  const changed = changes?.name.endsWith(".zip")
    ? unzipSync(changes.bytes)
    : changes && { [pathOf(changes.name)]: changes.bytes };
  return { ...saved, ...changed };
}

async function guessesOf(project) {
  const guesses = new Map();
  for (const { name } of project.directory.filter(({ kind }) => kind === "table")) {
    const table = await resolveOrUndefined(project, () => project.table(name));
    guesses.set(name, table?.key.join());
    for (const { name: column, type, values } of table?.columns ?? []) {
      const kinds = new Set(
        valuesOf(values).flatMap((value) => (value === null ? [] : typeof value)),
      );
      guesses.set(`${name}.${column}`, [type, ...[...kinds].sort()].join());
    }
  }
  return guesses;
}

/** What a runtime with no history and no caches makes of some bytes. */
export async function evaluateAfresh(files) {
  const { project } = await projectOf(files);
  const read = (reader) => resolveOrUndefined(project, reader);
  const countProblems = async () => (await findProblems(project, () => true)).length;
  return {
    problems: await countProblems(),
    lists: (table) => project.directory.some(({ name }) => name === table),
    /**
     * The page checks unsaved values against the types and keys that it guessed from the saved files.
     * Its errors are comparable only if the edited files would be guessed alike, with no misfits.
     */
    async isGuessedLike(saved) {
      const before = await guessesOf((await projectOf(saved)).project);
      const after = await guessesOf(project);
      const hasMisfit = (await findProblems(project, () => true)).some(({ severity }) => severity);
      return !hasMisfit && isDeepStrictEqual(before, after);
    },
    /** A failed run is a problem only once its study has been run, which the page may have done. */
    async problemsAfterRuns() {
      for (const { name } of project.config.studies) await read(() => project.table(name));
      return countProblems();
    },
    figures: await read(() =>
      figuresOf(project).map(({ table, column, unit }) => ({
        name: column,
        unit,
        value: orUndefined(() => valueAt(project.catalog.values(table, column), 0)),
      })),
    ),
    table: (name) =>
      read(() => {
        const table = project.table(name);
        return { rowCount: table.rowCount, fields: projectFields(project, table, undefined) };
      }),
  };
}

/** A figure is rounded, to as many digits as tell it from its saved value. */
export async function checkSummaries({ problems, figures }, fresh) {
  const count = Number(problems);
  const isFromRuns = count > fresh.problems && count <= (await fresh.problemsAfterRuns());
  if (count !== fresh.problems && !isFromRuns)
    return `Problems counts ${problems}, and the files have ${fresh.problems}.`;
  for (const { name, text } of figures) {
    const { value, unit } = fresh.figures.find((figure) => figure.name === name) ?? {};
    if (typeof value !== "number" || unit) continue;
    const shown = Number(text.replaceAll(",", "").replace("−", "-"));
    if (!(Math.abs(shown - value) <= Math.abs(value) / 100))
      return `The figure ${name} shows ${text}, and the files give ${value}.`;
  }
  return undefined;
}

function asArranged({ rowCount, fields }, { pivot }) {
  const pivoted = pivot && pivotFields(fields, pivot);
  return typeof pivoted === "object" ? pivoted : { fields, lines: everyRow(rowCount) };
}

/** Rows and columns may be hidden or out of order only for a reason that a chip gives. */
export function checkReasons({ arrangement, chips, rows, ids }, fresh, hasEdits) {
  const { fields, lines } = asArranged(fresh, arrangement);
  const hasChip = (start) => chips.some((chip) => chip.startsWith(start));
  const titleOf = ({ id }) => fields.find((field) => field.id === id)?.title;
  const filters = arrangement.filters.filter((filter) => hasChip(`${titleOf(filter)}:`));
  const sorts = arrangement.sorting.filter((sort) =>
    hasChip(`${titleOf(sort)} ${sort.desc ? "descending" : "ascending"}`),
  );
  const isStale = hasChip("Apply again");

  const owed = hasChip("Only the ") || (isStale && filters.length > 0) ? [] : lines;
  const hidden = [...filterRows(Int32Array.from(owed), fields, filters)].filter(
    (row) => !rows.includes(row),
  );
  if (hidden.length > 0) return `No chip says why row ${hidden[0] + 1} is hidden.`;
  const strayRow = rows.find((row) => !lines.includes(row));
  if (strayRow !== undefined) return `Row ${strayRow + 1} is shown, and the files lack it.`;
  const inOrder = sortRows(Int32Array.from(rows).sort(), fields, sorts);
  if (inOrder.join() !== rows.join() && !(isStale && sorts.length > 0))
    return `No chip says why the rows are in the order ${rows.join()}.`;
  // An array that only a restored row has is read from the next save.
  const isOwed = ({ column }) => !hasEdits || column.origin !== "array";
  const missing = fields.find((field) => isOwed(field) && !ids.includes(field.id));
  if (missing && !chips.some((chip) => chip.includes("hidden column")))
    return `No chip says why the column ${missing.title} is hidden.`;
  return undefined;
}

export function checkCells({ arrangement, rows, ids, headings, cells }, fresh) {
  const { fields } = asArranged(fresh, arrangement);
  const fieldAt = (column) => fields.find(({ id }) => id === ids[column]);
  for (const { column, text } of headings) {
    const title = fieldAt(column)?.title ?? text;
    if (title !== text) return `A heading reads "${text}", and the files give "${title}".`;
  }
  for (const { row, column, text } of cells) {
    // A file of records has no trace of a column that is empty.
    const expected = fieldAt(column)?.text(rows[row]) ?? "";
    // An array that comes back with its row is read from the next save.
    if (text !== expected && text !== "After saving")
      return `Row ${rows[row] + 1} of ${ids[column]} shows "${text}", and the files give "${expected}".`;
  }
  return undefined;
}

/** Downloading C# records its enums' numbers for good, in `workbench-exports.txt`. */
export function checkBytes(before, after) {
  const isSame = (path) =>
    before[path] && after[path] && Buffer.compare(before[path], after[path]) === 0;
  const changed = Object.keys({ ...before, ...after }).filter(
    (path) => !isSame(path) && path !== "workbench-exports.txt",
  );
  if (changed.length === 0) return undefined;
  const [old, now] = [before, after].map((files) =>
    new TextDecoder().decode(files[changed[0]]).split("\n"),
  );
  const line = Math.max(
    0,
    [...now, undefined].findIndex((text, index) => text !== old[index]),
  );
  const [was, is] = [old, now].map((lines) => JSON.stringify(lines[line]?.slice(0, 200)));
  return `Undoing everything left ${changed.join(", ")} changed. Line ${line + 1} was ${was} and is ${is}.`;
}
