import { describe, expect, test } from "vitest";
import { chartOf } from "../../../../../src/core/analysis/charts/chart.ts";
import { exportTables } from "../../../../../src/core/export/tables.ts";
import { declareColumn } from "../../../../../src/core/project/edits/edits.ts";
import { removeColumns } from "../../../../../src/core/project/gestures/columns.ts";
import { renameColumn } from "../../../../../src/core/project/gestures/rename.ts";
import { duplicateRows } from "../../../support/rows.ts";
import { changeListOf } from "../../../../../src/core/project/revert/change-list.ts";
import { revertAll, revertChanges } from "../../../../../src/core/project/revert/revert.ts";
import {
  readDraft,
  restoreDrafts,
  writeDraft,
} from "../../../../../src/core/project/sync/draft.ts";
import { mergeEdits } from "../../../../../src/core/project/sync/merge.ts";
import { storeEdits } from "../../../../../src/core/project/sync/stored-edit.ts";
import { describeProblem, problemsOf } from "../../../../../src/library/index.ts";
import { columnOf, projectOf } from "../../../support/projects.ts";
import { sessionOn } from "../session.ts";

const FOES = `[
  {"id": 1, "kind": 0, "params": [100, 10]},
  {"id": 2, "kind": 1, "params": [250, 30]}
]`;
const FILES = { "foes.json": FOES };
const USERS = {
  sheets: { threat: { for: { foe: "foes" }, columns: { score: "foe.params.1 * 2" } } },
  charts: [{ title: "Attack", of: "foes", kind: "bar", x: "kind", y: "params.1" }],
  targets: [{ name: "Mild", of: "foes", value: "MAX(params.1)", max: 40 }],
};
const NAMED = { tables: { foes: { columns: { attack: { from: "params.1" } } } } };

const name = (session, column, to, keepsFile = true) =>
  session.commit(...renameColumn(session.project, "foes", column, to, keepsFile));
const namesIn = (project) => project.table("foes").columns.map((column) => column.name);
const problems = (project) => problemsOf(project).map((each) => describeProblem(each, project));

describe("a name of the designer's", () => {
  test("is followed by formulas, charts and targets, and leaves the file alone", async () => {
    const session = name(await sessionOn(FILES, USERS), "params.1", "attack");
    const { json } = session.project.config;
    expect(json.sheets.threat.columns.score).toBe("foe.attack * 2");
    expect([json.charts[0].y, json.targets[0].value]).toEqual(["attack", "MAX(attack)"]);
    expect(namesIn(session.project)).toEqual(["id", "kind", "params.0", "attack"]);
    expect(columnOf(session.project, "threat", "score")).toEqual([20, 60]);
    expect((await session.save()).written).toEqual(["workbench.json"]);
  });

  test("keeps unsaved edits, which are saved in the file's own field and undone after that", async () => {
    const session = await sessionOn(FILES, USERS);
    name(session.set("foes", 0, "params.1", 11), "params.1", "attack").set("foes", 1, "attack", 31);
    session.commit(...duplicateRows(session.project, "foes", [1]));
    name(session, "attack", "power");
    expect(columnOf(session.project, "foes", "power")).toEqual([11, 31, 31]);
    const saved = JSON.parse(await session.savedText("foes.json"));
    expect(saved.map(({ params }) => params[1])).toEqual([11, 31, 31]);
    expect(await session.undoAll().savedText("foes.json")).toBe(FOES);
    expect(session.project.config.json.charts[0].y).toBe("params.1");
  });

  test("does not stop the file's name from working in a formula", async () => {
    const { project } = await projectOf(FILES, { ...NAMED, ...USERS });
    expect(columnOf(project, "threat", "score")).toEqual([20, 60]);
    expect(problems(project)).toEqual([]);
  });

  test("is one change, which can be reverted apart from the edits made under it", async () => {
    const session = name(await sessionOn(FILES, USERS), "params.1", "attack");
    const { project } = session.set("foes", 0, "attack", 12);
    const list = changeListOf(project);
    expect(list.changes.map(({ kind }) => kind)).toEqual(["rename", "cell"]);
    const reverted = project.apply(revertChanges(project, list, [list.changes[0]]));
    expect(reverted.configText).toBe(project.saved.configText);
    expect(columnOf(reverted, "foes", "params.1")).toEqual([12, 30]);
    expect(project.apply(revertAll(project))).toBe(project.saved);
  });

  test("outlasts a reload, with its edits", async () => {
    const session = name(await sessionOn(FILES, USERS), "params.1", "attack").set(
      "foes",
      0,
      "attack",
      12,
    );
    const draft = readDraft(writeDraft(session.project, []));
    const { project, conflicts } = await restoreDrafts((await projectOf(FILES, USERS)).project, [
      draft,
    ]);
    expect(conflicts).toEqual([]);
    expect(columnOf(project, "foes", "attack")).toEqual([12, 30]);
  });

  test("is not needed by whoever opens a link to an edit", async () => {
    const { project } = (await sessionOn(FILES, NAMED)).set("foes", 0, "attack", 12);
    const merged = mergeEdits((await projectOf(FILES)).project, storeEdits(project));
    expect(columnOf(merged.project, "foes", "params.1")).toEqual([12, 30]);
  });

  test("can be changed from outside without losing an edit or its undo", async () => {
    const session = (await sessionOn(FILES, NAMED)).set("foes", 0, "attack", 12);
    await session.outside({
      "workbench.json": session.text("workbench.json").replace("attack", "power"),
      "foes.json": FOES.replace("250", "260"),
    });
    expect(session.conflicts).toEqual([]);
    expect(columnOf(session.project, "foes", "power")).toEqual([12, 30]);
    expect(columnOf(session.undoAll().project, "foes", "power")).toEqual([10, 30]);
  });

  test("can be dropped, or written into the file", async () => {
    const files = { "foes.csv": "id,p1\na,5\n" };
    const config = { tables: { foes: { columns: { attack: { from: "p1", min: 0 } } } } };
    const dropped = name(await sessionOn(files, config), "attack", "p1");
    expect(dropped.project.config.json.tables.foes.columns).toEqual({ p1: { min: 0 } });
    const written = name(await sessionOn(files, config), "attack", "attack", false);
    expect(written.project.config.json.tables.foes.columns).toEqual({ attack: { min: 0 } });
    expect(await written.savedText("foes.csv")).toBe("id,attack\na,5\n");
    expect(await written.undoAll().savedText("foes.csv")).toBe("id,p1\na,5\n");
  });

  test("goes with its column, and comes back with it", async () => {
    const config = { tables: { foes: { columns: { attack: { from: "p1" } } } } };
    const session = await sessionOn({ "foes.csv": "id,p1,p2\na,5,6\n" }, config);
    const { project } = session.commit(...removeColumns(session.project, "foes", ["attack"]));
    const list = changeListOf(project);
    const deletion = list.changes.filter(({ kind }) => kind === "column");
    expect(project.apply(revertChanges(project, list, deletion))).toBe(project.saved);
    expect(await session.savedText("foes.csv")).toBe("id,p2\na,6\n");
    expect(await session.undoAll().savedText("foes.csv")).toBe("id,p1,p2\na,5,6\n");
    expect(columnOf(session.project, "foes", "attack")).toEqual([5]);
  });

  test("cannot be one that another column answers to", async () => {
    const session = await sessionOn(FILES, NAMED);
    expect(() => name(session, "kind", "params.1")).toThrow("already a column named attack");
    const columns = { kind: { from: "params.0" }, speed: { from: "params.7" } };
    const { project } = await projectOf(FILES, { tables: { foes: { columns } } });
    expect(namesIn(project)).toEqual(["id", "kind", "params.0", "params.1"]);
    expect(problems(project).join("\n")).toMatch(
      /another column is named kind[^]*no column named params\.7/,
    );
  });

  test.each(["lua", "csharp", "json", "csv"])(
    "leaves what the game loads as %s unchanged",
    async (format) => {
      const texts = async (config) => {
        const { project } = await projectOf(FILES, config);
        const { files } = exportTables(project, { format, report: false }, { file: "" });
        return [...files].map(([path, bytes]) => [path, new TextDecoder().decode(bytes)]);
      };
      const columns = { code: { from: "id" }, attack: { from: "params.1" } };
      expect(await texts({ tables: { foes: { columns } } })).toEqual(await texts({}));
    },
  );
});

describe("labels", () => {
  test("stand for the values in a chart, while the file keeps its numbers", async () => {
    const session = await sessionOn(FILES, USERS);
    const labels = { 0: "Beast", 1: "Undead" };
    const { project } = session.commit(
      ...declareColumn(session.project, "foes", "kind", { labels }),
    );
    const chart = chartOf(project, { path: ["charts", 0], chart: USERS.charts[0], pinned: [] });
    expect(JSON.stringify(chart.x)).toContain('["Beast","Undead"]');
    expect(await session.savedText("foes.json")).toBe(FOES);
  });

  test("excuse a reference that stands for no row", async () => {
    const kind = { ref: "foes", labels: { 0: "None" } };
    expect(
      problems((await projectOf(FILES, { tables: { foes: { columns: { kind } } } })).project),
    ).toEqual([]);
    const bare = await projectOf(FILES, {
      tables: { foes: { columns: { kind: { ref: "foes" } } } },
    });
    expect(problems(bare.project).join()).toContain('has no row "0"');
  });
});
