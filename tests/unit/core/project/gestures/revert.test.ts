import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  readDraft,
  restoreDrafts,
  writeDraft,
} from "../../../../../src/core/project/sync/draft.ts";
import { configEdit, declareColumn } from "../../../../../src/core/project/edits/edits.ts";
import { setCells } from "../../../../../src/core/project/gestures/cells.ts";
import { changeListOf } from "../../../../../src/core/project/revert/change-list.ts";
import { addColumn, removeColumns } from "../../../../../src/core/project/gestures/columns.ts";
import { selectionsOf } from "../../../../../src/core/project/revert/prerequisites.ts";
import {
  findCells,
  replacedAfter,
  replaceInCells,
} from "../../../../../src/core/project/gestures/find.ts";
import { renameColumn, renameTable } from "../../../../../src/core/project/gestures/rename.ts";
import { renameOne } from "../../../../../src/core/project/revert/renamings.ts";
import {
  revertAll,
  revertCells,
  revertChanges,
} from "../../../../../src/core/project/revert/revert.ts";
import { moveRows } from "../../../../../src/core/project/gestures/rows.ts";
import { duplicateRows, removeRows } from "../../../support/rows.ts";
import { inSequence } from "../../../../../src/core/project/edits/sequence.ts";
import { createTable } from "../../../../../src/core/project/gestures/tables.ts";
import { usesOf } from "../../../../../src/core/project/gestures/uses.ts";
import { problemsOf } from "../../../../../src/core/project/problems/problems.ts";
import { attempt, peek } from "../../../../../src/core/project/state/outcome.ts";
import { writesOf } from "../../../../../src/core/project/sync/writes.ts";
import { invert } from "../../../../../src/core/table/edit.ts";
import { columnOf, projectOf } from "../../../support/projects.ts";
import { cell, savedText, smallGame } from "./small-game.ts";

const after = (project, ...gestures) => project.apply(inSequence(project, gestures));
const renameKey = (row, to) => (now) => setCells(now, [[cell(row, "id", "weapons"), to]]);

/** Reverts the first line of Changes that passes a test. */
const revert = (isChosen) => (now) => {
  const list = changeListOf(now);
  return revertChanges(now, list, [list.changes.find(isChosen)]);
};

async function reloaded(project) {
  const drafts = [writeDraft(project, [])].filter(Boolean).map(readDraft);
  return (await restoreDrafts(project.saved, drafts)).project;
}

test("a deleted row goes back between its neighbours, whatever else was deleted", async () => {
  const levels = Array.from({ length: 10 }, (_, row) => `${row + 1},${row * 5}\n`);
  const { project } = await projectOf({ "levels.csv": `level,xp\n${levels.join("")}` });
  const reverted = after(
    project,
    (now) => removeRows(now, "levels", [2, 8]),
    revert(({ before }) => before[0].id === 8),
  );
  expect(columnOf(reverted, "levels", "level")).toEqual([1, 2, 4, 5, 6, 7, 8, 9, 10]);
});

const RENAMES = {
  "a key": renameKey(1, "sling"),
  "a column": (now) => renameColumn(now, "units", "hp", "Max HP"),
  "a computed column": (now) => renameColumn(now, "units", "might", "force"),
  "an axis": (now) => renameColumn(now, "fights", "foe", "enemy"),
  "a declared table": (now) => renameTable(now, "units", "troops"),
  "an undeclared table": (now) => renameTable(now, "weapons", "arms"),
  "a sheet": (now) => renameTable(now, "fights", "duels"),
  "a formula": (now) => renameOne(now, { kind: "formula", from: "bulk(unit)", to: "mass(unit)" }),
};

test.each(Object.entries(RENAMES))(
  "the rename of %s is one change, reverted whole, also after a reload",
  async (_, rename) => {
    const { project } = await smallGame();
    const renamed = after(project, rename);
    for (const edited of [renamed, await reloaded(renamed)]) {
      expect(changeListOf(edited).changes.map(({ kind }) => kind)).toEqual(["rename"]);
      expect(after(edited, revert(Boolean))).toBe(project);
      expect(after(edited, revertAll)).toBe(project);
    }
  },
);

test("reverting a rename restores the letter case of its mentions", async () => {
  const files = { "units.csv": "id,hp,boss\nimp,1,ORC\norc,2,\n" };
  const columns = { boss: { ref: "units" }, twice: { formula: "[HP] * 2" } };
  const { project } = await projectOf(files, { tables: { units: { columns } } });
  const edited = after(
    project,
    (now) => setCells(now, [[cell(1, "id"), "ogre"]]),
    RENAMES["a column"],
  );
  expect(after(edited, revert(Boolean), revert(Boolean))).toBe(project);
});

test("what is reverted under a rename comes back with the new name", async () => {
  const { project } = await smallGame();
  const edited = after(
    project,
    (now) => setCells(now, [[cell(1, "weapon"), "axe"]]),
    (now) => removeRows(now, "units", [2]),
    renameKey(1, "sling"),
  );
  const reverted = after(
    edited,
    (now) => revertCells(now, [cell(1, "weapon")]),
    revert(({ kind }) => kind === "rows"),
  );
  expect(columnOf(reverted, "units", "weapon")).toEqual(["axe", "sling", "sling"]);
  expect(() => revertCells(reverted, [cell(1, "weapon")])).toThrow("Revert that rename");
});

test("a row that comes back brings the deleted row that it refers to", async () => {
  const { project } = await smallGame();
  const edited = after(
    project,
    (now) => removeRows(now, "units", [0]),
    (now) => removeRows(now, "weapons", [0]),
  );
  expect(
    after(
      edited,
      revert(({ table }) => table === "units"),
    ),
  ).toBe(project);
});

test("it also brings back a key that was typed over with another row's", async () => {
  const { project } = await smallGame();
  const edited = after(project, (now) => removeRows(now, "units", [0]), renameKey(0, "bow"));
  expect(
    after(
      edited,
      revert(({ table }) => table === "units"),
    ),
  ).toBe(project);
});

test("keys that traded names are reverted one at a time, with their references", async () => {
  const { project } = await smallGame();
  const swapped = after(project, renameKey(0, "club"), renameKey(1, "axe"), renameKey(0, "bow"));
  const halfway = after(swapped, revert(Boolean));
  expect(columnOf(halfway, "units", "weapon")).toEqual(["axe", "axe_2", "axe_2"]);
  expect(after(halfway, revert(Boolean))).toBe(project);
});

test("a deleted column comes back with its settings, and a new file goes with its rows", async () => {
  const { project } = await smallGame();
  const deleted = after(project, (now) => removeColumns(now, "units", ["name", "hp"]));
  const revertColumn = revert(({ kind }) => kind === "column");
  expect(after(deleted, revertColumn, revertColumn)).toBe(project);
  const table = { name: "drops", file: "loot.csv", columns: ["id"] };
  expect(
    after(
      project,
      (now) => createTable(now, table),
      revert(({ kind }) => kind === "file"),
    ),
  ).toBe(project);
});

test("a rename in workbench.json keeps the comment before the value, also after a reload", async () => {
  const text = `{\n  "version": 1,\n  "tables": {\n    "units": /* ours */ { "file": "units.csv" }\n  }\n}\n`;
  const { project, folder } = await projectOf({ "units.csv": "id\nimp\n", "workbench.json": text });
  const renamed = await reloaded(after(project, RENAMES["a declared table"]));
  expect(await savedText({ project: renamed, folder }, [], "workbench.json")).toBe(
    text.replace('"units"', '"troops"'),
  );
});

test("replacing one match at a time leaves alone the references that have followed", async () => {
  let { project } = await smallGame();
  const search = { text: "bow", matchesCase: false, isWholeCell: false, replaced: undefined };
  const matches = () =>
    ["weapons", "units"].flatMap((table) => [...findCells(project, { table }, search)]);
  const edits = setCells(
    project,
    replaceInCells(project, matches().slice(0, 1), search, "long_bow"),
  );
  project = project.apply(edits);
  search.replaced = replacedAfter(search, edits);
  expect(columnOf(project, "units", "weapon")).toEqual(["axe", "long_bow", "long_bow"]);
  expect(matches()).toEqual([]);
  project = project.apply(invert(edits));
  expect(matches()).toHaveLength(3);
});

const unlessUsed = (project, thing, edits) =>
  usesOf(project, thing, edits).length > 0 ? [] : edits;
const GESTURES = [
  (project, { table, row, key, word }) => setCells(project, [[{ table, row, column: key }, word]]),
  (project, { table, row, key, word }) => setCells(project, [[{ table, row, column: key }, word]]),
  (project, { table, row, column, other }) =>
    setCells(project, [[{ table, row, column }, 5 + other]]),
  (project, { table, row, column, word }) => setCells(project, [[{ table, row, column }, word]]),
  (project, { table, row }) =>
    unlessUsed(project, { table, rows: [row] }, removeRows(project, table, [row])),
  (project, { table, row }) => duplicateRows(project, table, [row]),
  (project, { table, row, other }) => moveRows(project, table, [row], other),
  (project, { table, name, other }) => addColumn(project, table, name, other),
  (project, { table, column }) =>
    unlessUsed(project, { table, columns: [column] }, removeColumns(project, table, [column])),
  (project, { table, column, name }) => renameColumn(project, table, column, name),
  (project, { sheet, name, row }) =>
    renameColumn(project, sheet, project.table(sheet).columns[row % 3].name, name),
  (project, { table, title }) => renameTable(project, table, title),
  (project, { sheet, title }) => renameTable(project, sheet, title),
  (project, { table, column, other }) =>
    declareColumn(project, table, column, { note: `Note ${other}` }),
  (project, { other }) => [configEdit(project, [other % 2 ? "charts" : "targets", 0], undefined)],
];

const steps = fc.record({
  gesture: fc.nat(GESTURES.length - 1),
  picks: fc.tuple(fc.nat(1), fc.nat(9), fc.nat(9), fc.nat(3)),
  word: fc.constantFrom("axe", "bow", "sling", "orc"),
  name: fc.constantFrom("hp", "power", "Max HP", "speed", "size"),
  title: fc.constantFrom("units", "weapons", "fights", "gear"),
});

/** Makes a gesture, unless it is refused or would itself bring a problem. */
function play(project, { gesture, picks: [at, row, column, other], ...words }) {
  const [table, sheet] = [project.directory[at].name, project.directory[2].name];
  const { rows, columns } = project.revision(table);
  const given = {
    ...words,
    table,
    sheet,
    other,
    row: row % rows.length,
    column: columns[column % columns.length].name,
    key: project.catalog.shape(table).key[0] ?? columns[0].name,
  };
  const next = rows.length > 0 && peek(() => project.apply(GESTURES[gesture](project, given)));
  return next && problemsOf(next).length === 0 ? next : project;
}

test("reverting changes in any order leaves a sound project, and at last the saved files", async () => {
  const { project: saved } = await smallGame();
  const [run, order] = [
    fc.array(steps, { minLength: 3, maxLength: 12 }),
    fc.infiniteStream(fc.nat()),
  ];
  await fc.assert(
    fc.asyncProperty(run, order, fc.boolean(), async (gestures, picks, reloads) => {
      let project = gestures.reduce(play, saved);
      if (reloads) project = await reloaded(project);
      expect(after(project, revertAll)).toBe(saved);
      for (let count = 0; count < 200 && project !== saved; count++) {
        const list = changeListOf(project);
        const change = list.changes[picks.next().value % list.changes.length];
        // The app asks before it takes away an addition that is in use.
        if (
          selectionsOf(project, change, "after").some(
            (thing) => usesOf(project, thing, []).length > 0,
          )
        )
          continue;
        const outcome = attempt(() => revertChanges(project, list, [change]));
        // What cannot come back while an addition has its name is refused, and goes later.
        if (/revert it first|already a column/.test(outcome.problems?.[0].message)) continue;
        expect(outcome.problems).toBeUndefined();
        const reverted = project.apply(outcome.value);
        expect(problemsOf(reverted)).toEqual([]);
        expect(reverted.apply(invert(outcome.value)).config.json).toEqual(project.config.json);
        project = reverted;
      }
      expect(writesOf(project).files.size).toBe(0);
    }),
    { seed: 16, numRuns: 60 },
  );
}, 120_000);
