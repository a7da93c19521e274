import { expect, test } from "vitest";
import { cellNoteLines } from "../../../../src/cli/terminal/cell-notes.ts";
import { cellsNamed } from "../../../../src/core/analysis/variables/named-cells.ts";
import { cellEdit } from "../../../../src/core/project/edits/edits.ts";
import { addColumn } from "../../../../src/core/project/gestures/columns.ts";
import { moveRows } from "../../../../src/core/project/gestures/rows.ts";
import { duplicateRows, removeRows } from "../../support/rows.ts";
import { mergeEdits } from "../../../../src/core/project/sync/merge.ts";
import { storeEdits } from "../../../../src/core/project/sync/stored-edit.ts";
import { noteAt, sideEffectsOf } from "../../../../src/core/project/tables/cell-notes.ts";
import { invert } from "../../../../src/core/table/edit.ts";
import { once } from "../../../../src/core/table/memoize.ts";
import { columnOf, projectOf } from "../../support/projects.ts";
import { sectionsFormat } from "../../support/sections-format.ts";

const FILES = { "foes.sec": "[imp]\nhp = 5\n[ogre]\nhp = 40\n[bat]\nhp = 1\n" };
const NOTES = [
  { text: "This is the default.", isImplied: true },
  { text: "This field is code.", isLocked: true },
  { text: "The rat shares this value.", onEdit: "This also changes the rat." },
];

/** The sections format, with a note on each row's hp and with some locks. */
async function open(locks = {}) {
  function parse(path, text, reading, ...rest) {
    const parsed = sectionsFormat.parser.parse(path, text, reading, ...rest);
    const noted = once(() => {
      const { table, ...opened } = parsed.open("");
      const cellNote = (row, column) =>
        table.columns[column].name === "hp" ? NOTES[row] : undefined;
      return { ...opened, table: { ...table, cellNote, locks } };
    });
    return { ...parsed, open: noted };
  }
  const formats = [{ ...sectionsFormat, parser: { parse } }];
  return (await projectOf(FILES, {}, { games: [], formats })).project;
}

const hp = (row) => ({ table: "foes", row, column: "hp" });

test("a locked cell refuses an edit with its reason, however the edit was made", async () => {
  const project = await open();
  expect(() => cellEdit(project, hp(1), 9)).toThrow("This field is code.");
  const forged = { ...cellEdit(project, hp(0), 9), row: 1 };
  expect(() => project.apply([forged])).toThrow("This field is code.");
});

test("a stored edit of a locked cell is a conflict, and the others go in", async () => {
  const plain = (await projectOf(FILES, {}, { games: [], formats: [sectionsFormat] })).project;
  const stored = storeEdits(plain.apply([0, 1].map((row) => cellEdit(plain, hp(row), 9))));
  const { project, conflicts } = mergeEdits(await open(), stored);
  expect(columnOf(project, "foes", "hp")).toEqual([9, 40, 1]);
  expect(conflicts.map(({ reason }) => reason)).toEqual([
    "the cell is read-only. This field is code",
  ]);
});

test("the tuner is not offered a locked cell", async () => {
  expect(cellsNamed(await open(), "foes.hp").map(({ row }) => row)).toEqual([0, 2]);
});

test("a default is no longer called one once it is edited, and a shared value says what it changes", async () => {
  const project = await open();
  const edits = [0, 2].map((row) => cellEdit(project, hp(row), 9));
  expect(noteAt(project, hp(0))).toBe(NOTES[0]);
  expect([0, 2].map((row) => noteAt(project.apply(edits), hp(row)))).toEqual([undefined, NOTES[2]]);
  expect(sideEffectsOf(project, edits)).toEqual(["This also changes the rat."]);
});

test("`show` prints the notes", async () => {
  const lines = cellNoteLines("foes.sec", (await open()).revision("foes").source);
  expect(lines[1]).toBe("note: foes.sec, row 2, column hp: This field is code.");
});

const GESTURES = {
  addRows: (project) => duplicateRows(project, "foes", [0]),
  removeRows: (project) => removeRows(project, "foes", [0]),
  moveRows: (project) => moveRows(project, "foes", [0], 2),
  addColumns: (project) => addColumn(project, "foes", "speed"),
  renameColumns: (project) => {
    const index = project.revision("foes").columns.findIndex(({ name }) => name === "hp");
    const before = { id: index, name: "hp", index };
    return [{ kind: "column", table: "foes", before, after: { ...before, name: "health" } }];
  },
};

test.each(Object.keys(GESTURES))(
  "a lock on %s refuses that alone, and never an undo",
  async (change) => {
    const project = await open({ [change]: "Not in this file." });
    expect(() => project.apply(GESTURES[change](project))).toThrow("Not in this file.");
    for (const [, gesture] of Object.entries(GESTURES).filter(([name]) => name !== change)) {
      const edits = gesture(project);
      expect(project.apply(edits).apply(invert(edits))).toBe(project);
    }
  },
);
