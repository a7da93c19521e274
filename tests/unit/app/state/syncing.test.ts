import { afterAll, expect, test, vi } from "vitest";
import { keepYours, takeTheirs } from "../../../../src/app/changes/conflict-choices.ts";
import { commit, redo, undo } from "../../../../src/app/state/history.ts";
import { saveEdits, takeOutsideChanges } from "../../../../src/app/folders/sync/syncing.ts";
import { adopt, useWorkspace } from "../../../../src/app/state/workspace.ts";
import { cellEdit } from "../../../../src/library/index.ts";
import { Runtime } from "../../../../src/core/runtime/runtime.ts";
import { columnOf, projectOf } from "../../support/projects.ts";

// Test files share their modules, and these mocks must neither miss this file nor reach another.
vi.hoisted(() => vi.resetModules());
afterAll(() => void vi.resetModules());
vi.mock("../../../../src/app/state/reveal.ts", () => ({ reveal: () => undefined }));
vi.mock("../../../../src/app/state/address.ts", () => ({ useAddress: { getState: () => ({}) } }));
vi.mock("../../../../src/app/export/downloads.ts", () => ({}));
vi.mock("../../../../src/app/export/rewrite.ts", () => ({ rewriteExports: () => undefined }));
vi.mock("../../../../src/app/results/find-problems.ts", () => ({ findProblems: () => [] }));

const FOES = "id,hp,speed\nrat,5,1\nbat,3,2\n";
const state = () => useWorkspace.getState();
const hp = () => columnOf(state().project, "foes", "hp");
const set = (row, column, value, table = "foes") =>
  commit("Set", (project) => [cellEdit(project, { table, row, column }, value)]);

/** Opens a folder that is saved to, and gives the way for another program to write its foes. */
async function open() {
  const { folder } = await projectOf({ "foes.csv": FOES, "pets.csv": "id,hp\ncat,9\n" });
  const onDisk = new Proxy(folder, { getPrototypeOf: () => Object.prototype });
  adopt(await new Runtime({ folder: onDisk }).open());
  return (text) => {
    folder.files.set("foes.csv", new TextEncoder().encode(text));
    return takeOutsideChanges();
  };
}

test("each choice in a conflict is undone and redone, also after another change on disk", async () => {
  const write = await open();
  set(0, "hp", 6);
  set(1, "hp", 4);
  await write("id,hp,speed\nrat,8,1\nbat,9,2\n");
  takeTheirs([state().conflicts[0]]);
  keepYours(state().conflicts);
  await write("id,hp,speed\nrat,8,3\nbat,9,2\n");
  expect([hp(), state().conflicts]).toEqual([[8, 4], []]);
  undo();
  undo();
  expect(hp()).toEqual([8, 9]);
  expect(state().conflicts.map(({ edit }) => edit.after)).toEqual(["6", "4"]);
  redo();
  expect(state().conflicts.map(({ edit }) => edit.after)).toEqual(["4"]);
});

test("keeping one edit of a deleted row brings the row back once, with all its edits", async () => {
  const write = await open();
  set(0, "hp", 6);
  set(0, "speed", 4);
  await write("id,hp,speed\nbat,3,2\n");
  keepYours([state().conflicts[0]]);
  expect([hp(), columnOf(state().project, "foes", "speed")]).toEqual([
    [6, 3],
    [4, 2],
  ]);
  expect(state().conflicts).toEqual([]);
});

test.each([
  ["pets", [6, 3]],
  ["foes", [5, 3]],
])(
  "an edit that a branch holds returns unless its table was saved there: %s",
  async (table, wanted) => {
    const write = await open();
    set(0, "hp", 6);
    await write(FOES.replace("rat,5", "rat,6"));
    set(0, "id", "mouse", table);
    await saveEdits();
    await write(FOES);
    expect([hp(), state().conflicts]).toEqual([wanted, []]);
  },
);
