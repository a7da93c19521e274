import * as fc from "fast-check";
import { finished } from "../../../../../src/core/table/index.ts";
import { expect, test } from "vitest";
import { openProject } from "../../../../../src/library/game.ts";
import {
  readDraft,
  restoreDrafts,
  writeDraft,
} from "../../../../../src/core/project/sync/draft.ts";
import { calculation } from "../../../../../src/core/project/gestures/calculate.ts";
import { setCells } from "../../../../../src/core/project/gestures/cells.ts";
import { addColumn, removeColumns } from "../../../../../src/core/project/gestures/columns.ts";
import { continueRuns } from "../../../../../src/core/project/gestures/fill.ts";
import { pasteBlock } from "../../../../../src/core/project/gestures/paste.ts";
import { renameColumn } from "../../../../../src/core/project/gestures/rename.ts";
import { revertRows, revertTable } from "../../../../../src/core/project/revert/revert.ts";
import { insertRows, moveRows } from "../../../../../src/core/project/gestures/rows.ts";
import { duplicateRows, removeRows } from "../../../support/rows.ts";
import { saveProject } from "../../../../../src/core/project/sync/save.ts";
import { peek } from "../../../../../src/core/project/state/outcome.ts";
import { invert } from "../../../../../src/core/table/edit.ts";
import { rowState } from "../../../../../src/core/table/revision.ts";
import { textOf } from "../../../support/projects.ts";
import { smallGame } from "./small-game.ts";

const TABLES = ["units", "weapons", "loot", "curves"];
const LOOT = [{ id: "gem", cost: 5, tag: { rare: true } }, { id: "key", uses: 1 }, { id: "map" }];
const HEROES = [
  { id: "a", xp: [1, 2] },
  { id: "b", xp: [] },
  { id: "c", xp: [3] },
];
const TEXTS = ["", "7", "2.5", "bow", "sling", 'a "b", c', "two\nlines", "🗡"];

const GESTURES = [
  (project, { cell, text }) => setCells(project, [[cell, text]]),
  (project, { cell, line }) => setCells(project, calculation(project, cell, "*1.5")?.(line) ?? []),
  (project, { line }) => setCells(project, continueRuns(project, [line], 1)),
  (project, { table, cell, text }) =>
    finished(
      pasteBlock(project, {
        table,
        block: [[{ text }]],
        targets: [{ ...cell, rows: [cell.row] }],
        added: 1,
      }),
    ),
  (project, { table, cell }) => insertRows(project, table, cell.row, 2),
  (project, { table, cell }) => duplicateRows(project, table, [cell.row]),
  (project, { table, cell, line }) =>
    line.length > 1 ? removeRows(project, table, [cell.row]) : [],
  (project, { table, cell, other }) => moveRows(project, table, [cell.row], other),
  (project, { table, name, other }) => addColumn(project, table, name, other),
  (project, { table, cell }) => removeColumns(project, table, [cell.column]),
  (project, { table, cell, name }) => renameColumn(project, table, cell.column, name),
  (project, { table, cell }) => revertRows(project, table, [cell.row]),
  (project, { table }) => revertTable(project, table),
];

/** The small game, with records that differ in their fields and a nested array as a long table. */
async function mixedGame() {
  const { folder } = await smallGame();
  const write = (path, value) =>
    folder.files.set(path, new TextEncoder().encode(JSON.stringify(value, null, 2)));
  const config = JSON.parse(textOf(folder, "workbench.json"));
  config.tables.curves = { file: "heroes.json", part: "xp" };
  write("workbench.json", config);
  write("loot.json", LOOT);
  write("heroes.json", HEROES);
  return { folder, project: await openProject(folder) };
}

const runs = fc.array(
  fc.record({
    gesture: fc.nat(GESTURES.length - 1),
    table: fc.constantFrom(...TABLES),
    picks: fc.tuple(fc.nat(), fc.nat(), fc.nat()),
    text: fc.constantFrom(...TEXTS),
    name: fc.constantFrom("hp", "power", "Max HP", "constructor", "cost"),
  }),
  { minLength: 1, maxLength: 12, size: "max" },
);

/** Makes each gesture that is not refused. Gives the steps, and the state before and after each. */
function play(start, run, stateOf) {
  let project = start;
  const [steps, states] = [[], [stateOf(project)]];
  for (const { gesture, table, picks, text, name } of run) {
    const { rows, columns } = project.revision(table);
    if (rows.length === 0) continue;
    const column = columns[picks[1] % columns.length].name;
    const line = Array.from(rows, (_, row) => ({ table, row, column }));
    const given = {
      table,
      line,
      text,
      name,
      cell: line[picks[0] % rows.length],
      other: picks[2] % (rows.length + 1),
    };
    const edits = peek(() => GESTURES[gesture](project, given));
    const next = edits && peek(() => project.apply(edits));
    if (!next) continue;
    project = next;
    steps.push(edits);
    states.push(stateOf(project));
  }
  return { project, steps, states };
}

function expectExactTravel(end, steps, states, stateOf) {
  let project = end;
  for (let index = steps.length - 1; index >= 0; index--) {
    project = project.apply(invert(steps[index]));
    expect(stateOf(project)).toEqual(states[index]);
  }
  const start = project;
  steps.forEach((edits, index) => {
    project = project.apply(edits);
    expect(stateOf(project)).toEqual(states[index + 1]);
  });
  return start;
}

function stateWith(show) {
  return (project) => ({
    config: JSON.stringify(project.config.json),
    tables: TABLES.map((table) => {
      const revision = project.revision(table);
      return Array.from(revision.rows, (_, row) =>
        rowState(revision, row).cells.map(([name, entry]) => [name, show(entry)]),
      );
    }),
  });
}

test("any run of gestures undoes and redoes exactly", async () => {
  const { project: saved } = await mixedGame();
  const stateOf = stateWith((entry) => entry);
  fc.assert(
    fc.property(runs, (run) => {
      const { project, steps, states } = play(saved, run, stateOf);
      expect(expectExactTravel(project, steps, states, stateOf)).toBe(saved);
    }),
    { seed: 4, numRuns: 100 },
  );
});

test("it does so after a save too", async () => {
  // A file has no way to tell a cell that was never filled from an empty one.
  const blanksAlike = stateWith((entry) => entry ?? "");
  // Nor does JSON keep a field that no record has, or the place of one that most lack.
  const stateOf = (project) => {
    const {
      config,
      tables: [units, ...json],
    } = blanksAlike(project);
    return {
      config,
      units,
      json: json.map((rows) => rows.map((cells) => new Map(cells.filter(([, entry]) => entry)))),
    };
  };
  await fc.assert(
    fc.asyncProperty(runs, async (run) => {
      const game = await mixedGame();
      const { project, steps, states } = play(game.project, run, stateOf);
      const saved = await saveProject(project, game.folder);
      expect(saved.problems).toEqual([]);
      const carried = saved.renumber(steps);
      const undone = expectExactTravel(saved.project, carried, states, stateOf);
      expect((await saveProject(undone, game.folder)).problems).toEqual([]);
      // Once every record has had a tag, nothing shows that an empty one should go.
      const loot = textOf(game.folder, "loot.json").replace(/,\s*"tag": \{\s*\}/g, "");
      expect(JSON.parse(loot)).toEqual(LOOT);
      expect(JSON.parse(textOf(game.folder, "heroes.json"))).toEqual(HEROES);
    }),
    { seed: 4, numRuns: 100 },
  );
});

test("any run of gestures comes back from a draft", async () => {
  const { project: saved } = await mixedGame();
  const stateOf = stateWith((entry) => entry);
  await fc.assert(
    fc.asyncProperty(runs, async (run) => {
      const { project } = play(saved, run, () => undefined);
      const drafts = [writeDraft(project, [])].filter(Boolean).map(readDraft);
      const restored = await restoreDrafts(saved, drafts);
      expect(restored.conflicts).toEqual([]);
      expect(stateOf(restored.project).tables).toEqual(stateOf(project).tables);
    }),
    { seed: 4, numRuns: 50 },
  );
});
