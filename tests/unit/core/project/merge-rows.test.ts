import { describe, expect, test } from "vitest";
import { openProject } from "../../../../src/library/index.ts";
import { isLaterCopy } from "../../../../src/core/project/matching/copies.ts";
import { readDraft, restoreDrafts, writeDraft } from "../../../../src/core/project/sync/draft.ts";
import { mergeEdits } from "../../../../src/core/project/sync/merge.ts";
import { storeEdits } from "../../../../src/core/project/sync/stored-edit.ts";
import { columnOf, projectOf } from "../../support/projects.ts";
import { entriesOf, sessionOn } from "./session.ts";

const FOES = "id,hp,speed\nrat,5,1\nbat,3,2\norc,20,1\n";
const LOOT = "enemy,item,chance\norc,gold,0.50\norc,gem,0.10\nrat,gold,0.25\nrat,tail,0.90\n";
const WAVES = "wave,enemy,count\n1,bat,2\n2,orc,5\n3,rat,5\n";
const on = (text) => sessionOn({ "t.csv": text });
const reasons = (session) => session.conflicts.map(({ reason }) => reason);
const draftOf = ({ project, conflicts, absorbed }) =>
  readDraft(writeDraft(project, conflicts, absorbed));

async function visit(session, ...texts) {
  for (const text of texts) await session.outside({ "t.csv": text });
  return session;
}

async function reloaded({ folder }, ...drafts) {
  return restoreDrafts(await openProject(folder), drafts);
}

describe("an edit outlasts", () => {
  const cutShort = (text) => Array.from(text, (_, end) => text.slice(0, end));
  test.each([
    [
      "a deletion, a branch without the row",
      (s) => s.moveRow("t", 1),
      [FOES.replace("bat,3,2\n", "")],
    ],
    [
      "a cell, a branch with its value",
      (s) => s.set("t", 0, "hp", 6),
      [FOES.replace("rat,5", "rat,6")],
    ],
    [
      "a new row, a branch that has it",
      (s) => s.addRow("t", 3, { id: "imp", hp: "1", speed: "1" }),
      [`${FOES}imp,1,1\n`],
    ],
    [
      "a move, a branch in that order",
      (s) => s.moveRow("t", 0, 2),
      ["id,hp,speed\nbat,3,2\norc,20,1\nrat,5,1\n"],
    ],
    [
      "a deleted column, a branch without it",
      (s) => s.changeColumn("t", "speed"),
      ["id,hp\nrat,5\nbat,3\norc,20\n"],
    ],
    [
      "a renamed column, a branch with that name",
      (s) => s.changeColumn("t", "hp", { name: "life" }),
      [FOES.replace("hp", "life")],
    ],
    ["a deletion, a slow script", (s) => s.moveRow("t", 1), cutShort(FOES)],
    ["a cell, a slow script", (s) => s.set("t", 2, "hp", 2), cutShort(FOES)],
    [
      "a new row's place, a slow script",
      (s) => s.addRow("t", 2, { id: "imp", hp: "1", speed: "1" }),
      cutShort(FOES),
    ],
  ])("%s", async (_, change, texts) => {
    const session = change(await on(FOES));
    const wanted = entriesOf(session.project, "t");
    const draft = draftOf(await visit(session, ...texts));
    await visit(session, FOES);
    for (const { project, conflicts } of [session, await reloaded(session, draft)]) {
      expect(conflicts).toEqual([]);
      expect(entriesOf(project, "t")).toEqual(wanted);
    }
  });

  test("a setting, a branch with its value", async () => {
    const config = (note) => JSON.stringify({ version: 1, tables: { t: { note } } });
    const session = await sessionOn({ "t.csv": FOES, "workbench.json": config("old") });
    session.configure(["tables", "t", "note"], "new");
    for (const note of ["new", "old"]) await session.outside({ "workbench.json": config(note) });
    expect(await session.savedText("workbench.json")).toBe(config("new"));
  });
});

describe("in a table with no key", () => {
  test.each([
    [
      "numbers are respelt",
      "enemy,item,chance\norc,gold,0.5\norc,gem,0.1\nrat,gold,0.25\nrat,tail,0.9\n",
    ],
    ["a column is added", LOOT.replaceAll("\n", ",x\n")],
    ["its item is renamed", LOOT.replace("orc,gold", "orc,coin")],
    ["a column is renamed", LOOT.replace("chance", "odds")],
  ])("an edit stays in its row when %s", async (_, theirs) => {
    const session = await visit((await on(LOOT)).set("t", 0, "chance", 0.75), theirs);
    expect(await session.savedText("t.csv")).toBe(theirs.replace(/0\.50?/, "0.75"));
  });

  test("a cell that both changed shows their value, and can be kept", async () => {
    const session = await visit(
      (await on(LOOT)).set("t", 0, "chance", 0.75),
      LOOT.replace("0.50", "0.60"),
    );
    expect(session.conflicts).toMatchObject([{ theirs: { entry: "0.60" } }]);
    expect(await session.overrule().savedText("t.csv")).toBe(LOOT.replace("0.50", "0.75"));
  });

  test("the deletion of a row that they rewrote whole is a conflict", async () => {
    const session = await visit(
      (await on(LOOT)).moveRow("t", 1),
      LOOT.replace("orc,gem,0.10", "imp,axe,1"),
    );
    expect(session.conflicts).toMatchObject([{ theirs: { entry: "imp, axe, 1" } }]);
  });

  test("the deletion of a row that they changed is a conflict", async () => {
    const session = await visit((await on(LOOT)).moveRow("t", 1), LOOT.replace("0.10", "0.15"));
    expect(session.conflicts).toMatchObject([{ theirs: { entry: "orc, gem, 0.15" } }]);
    expect(await session.overrule().savedText("t.csv")).toBe(LOOT.replace("orc,gem,0.10\n", ""));
  });

  test("keeping the edits of a row that they deleted brings it back", async () => {
    const mine = (await on(LOOT)).set("t", 1, "chance", 0.15).set("t", 1, "enemy", "imp");
    const session = await visit(mine, LOOT.replace("orc,gem,0.10\n", ""));
    expect(session.conflicts).toMatchObject([{ isRestorable: true }, { isRestorable: true }]);
    expect(await session.overrule().savedText("t.csv")).toBe(
      LOOT.replace("orc,gem,0.10", "imp,gem,0.15"),
    );
  });

  test("a repeated row is known by its neighbours", async () => {
    const spawns = "enemy,count\nrat,3\norc,1\nrat,3\nbat,2\n";
    const session = await visit((await on(spawns)).set("t", 2, "count", 4), `${spawns}rat,3\n`);
    expect(columnOf(session.project, "t", "count")).toEqual([3, 1, 4, 2, 3]);
  });

  test("an edit is found among 20,000 rows that all changed, also from a draft", async () => {
    const row = (n, scale) => `e${n % 200},i${Math.floor(n / 200)},${(n % 7) * scale + 1},1\n`;
    const text = (scale, top = "") =>
      `enemy,item,chance,count\n${top}${Array.from({ length: 20_000 }, (_, n) => row(n, scale)).join("")}`;
    const big = await on(text(1));
    big.set("t", 12_345, "count", 9);
    expect(writeDraft(big.project, []).length).toBeLessThan(5000);
    const draft = draftOf(big);
    await visit(big, text(2, "new,row,1,1\n"));
    for (const { project } of [big, await reloaded(big, draft)])
      expect(columnOf(project, "t", "count").indexOf(9)).toBe(12_346);
  });
});

describe("a counting column", () => {
  const SWAPPED = "wave,enemy,count\n1,bat,2\n2,rat,5\n3,orc,5\n";

  test.each([
    ["swapped and renumbered", WAVES, SWAPPED],
    ["given each other's numbers", WAVES, "wave,enemy,count\n1,bat,2\n3,orc,5\n2,rat,5\n"],
    ["numbered in words", ...[WAVES, SWAPPED].map((text) => text.replace(/^\d/gm, "wave$&"))],
  ])("does not pass an edit on when waves are %s", async (_, base, theirs) => {
    const session = await visit((await on(base)).set("t", 1, "count", 9), theirs);
    expect(await session.savedText("t.csv")).toBe(theirs.replace("orc,5", "orc,9"));
    expect(await session.undoAll().savedText("t.csv")).toBe(theirs);
  });

  test("does not pass an edit on when its wave is deleted", async () => {
    const session = await visit(
      (await on(WAVES)).set("t", 1, "count", 9),
      "wave,enemy,count\n1,bat,2\n2,rat,5\n",
    );
    expect(columnOf(session.project, "t", "count")).toEqual([2, 5]);
    expect(session.conflicts).toMatchObject([{ isRestorable: true }]);
  });

  test.each([
    ["wave", [2, 5, 5], 1],
    ["id", [2, 9, 5], 0],
  ])("named %s, when another enemy takes the number", async (name, counts, conflicts) => {
    const base = WAVES.replace("wave", name);
    const session = await visit(
      (await on(base)).set("t", 1, "count", 9),
      base.replace("orc", "troll"),
    );
    expect([columnOf(session.project, "t", "count"), session.conflicts.length]).toEqual([
      counts,
      conflicts,
    ]);
  });

  test("does not pass on the edit of a link or a proposal", async () => {
    const stored = storeEdits((await on(WAVES)).set("t", 1, "count", 9).project);
    const { project, conflicts } = mergeEdits((await on(SWAPPED)).project, stored, {
      overrule: true,
    });
    expect([columnOf(project, "t", "count"), conflicts.length]).toEqual([[2, 5, 5], 1]);
  });

  test("still names the rows of a curve that was retuned", async () => {
    const mine = (await on("level,xp,hp\n1,100,5\n2,200,8\n3,350,12\n")).set("t", 1, "hp", 9);
    const session = await visit(mine, "level,xp,hp\n1,200,5\n2,350,8\n3,600,12\n");
    expect(columnOf(session.project, "t", "hp")).toEqual([5, 9, 12]);
  });
});

describe("a column", () => {
  test("is not deleted over a value that they changed in it", async () => {
    const session = await visit(
      (await on(FOES)).changeColumn("t", "speed"),
      FOES.replace("bat,3,2", "bat,3,7"),
    );
    expect(session.conflicts).toMatchObject([{ theirs: { entry: "7" } }]);
    expect(await session.overrule().savedText("t.csv")).toBe("id,hp\nrat,5\nbat,3\norc,20\n");
  });

  test("is deleted when they changed only others", async () => {
    const session = await visit(
      (await on(FOES)).changeColumn("t", "speed"),
      "id,hp,speed\nbat,4,2.0\nrat,5,1\n",
    );
    expect(await session.savedText("t.csv")).toBe("id,hp\nbat,4\nrat,5\n");
  });

  test("that they deleted comes back when its edit is kept", async () => {
    const session = await visit(
      (await on(FOES)).set("t", 0, "speed", 4),
      "id,hp\nrat,5\nbat,3\norc,20\n",
    );
    expect(await session.overrule().savedText("t.csv")).toBe(FOES.replace("rat,5,1", "rat,5,4"));
  });

  test("keeps its edits from the column that took its new name", async () => {
    const mine = (await on(FOES)).changeColumn("t", "hp", { name: "life" }).set("t", 0, "life", 6);
    const session = await visit(mine, "id,hp,life\nrat,5,5\n");
    expect(entriesOf(session.project, "t")[1]).toEqual(["rat", "6", "5"]);
  });
});

describe("a renamed file", () => {
  test.each([[undefined], [{ tables: { t: { file: "t.csv" } } }]])(
    "takes its edits along (%j)",
    async (config) => {
      const session = (await sessionOn({ "t.csv": LOOT }, config)).set("t", 0, "chance", 0.75);
      const draft = draftOf(session);
      await session.outside({ "t.csv": undefined, "drops.csv": LOOT, "foes.csv": FOES });
      for (const { project } of [session, await reloaded(session, draft)])
        expect(columnOf(project, "drops", "chance")[0]).toBe(0.75);
    },
  );

  test("is not mistaken for a look-alike that was there before", async () => {
    const session = (await sessionOn({ "t.csv": LOOT, "hard.csv": LOOT })).set(
      "t",
      0,
      "chance",
      0.75,
    );
    await session.outside({ "t.csv": undefined });
    expect(reasons(session)).toEqual(["its table is gone"]);
  });
});

describe("drafts", () => {
  test("of two tabs clash as two unsaved edits, not with the file", async () => {
    const [first, second] = [
      (await on(FOES)).set("t", 0, "hp", 6),
      (await on(FOES)).set("t", 0, "hp", 7),
    ];
    const { conflicts } = await reloaded(first, draftOf(first), draftOf(second));
    expect(conflicts).toMatchObject([{ theirs: { entry: "6", isUnsaved: true } }]);
  });

  test("of two tabs that agree leave one edit, which stays reverted", async () => {
    const session = (await on(FOES)).set("t", 0, "hp", 6);
    const { project, absorbed } = await reloaded(session, draftOf(session), draftOf(session));
    expect([columnOf(project, "t", "hp")[0], absorbed]).toEqual([6, []]);
  });

  test("with no bases, as the first release wrote them, open whole", async () => {
    const loot = { table: "loot", home: { file: "loot.csv" } };
    const cell = { kind: "cell", column: "count", before: "5", after: "9" };
    const edits = [
      { ...cell, table: "waves", home: { file: "waves.csv" }, row: { key: [["wave", "2"]] } },
      {
        kind: "remove-row",
        ...loot,
        row: { text: "orc,gem,0.10", occurrence: 0 },
        cells: [["item", "gem"]],
      },
      {
        kind: "add-row",
        ...loot,
        cells: [["item", "axe"]],
        follows: { text: "orc,gold,0.50", occurrence: 0 },
        id: -1,
      },
      { kind: "column", ...loot, before: "chance", index: 0, id: 2 },
    ];
    const draft = readDraft(JSON.stringify({ version: 1, edits, conflicts: [] }));
    const { project, conflicts } = await reloaded(
      await projectOf({ "loot.csv": LOOT, "waves.csv": WAVES }),
      draft,
    );
    expect(conflicts).toEqual([]);
    expect(columnOf(project, "waves", "count")).toEqual([2, 9, 5]);
    expect(entriesOf(project, "loot").join(" ")).toBe("enemy,item orc,gold ,axe rat,gold rat,tail");
  });

  test.each([
    ["the same file", FOES, true],
    ["a later version", FOES.replace("rat,5", "rat,6").replaceAll("\n", "\r\n"), true],
    ["another game's", "id,hp,speed\nrat,5,1\ndragon,300,2\n", false],
    ["another game's with the same foes", "id,hp,speed\nrat,5,3\nbat,9,2\norc,45,1\n", false],
  ])("of a dropped file pass only to a copy of it: %s", async (_, text, isLater) => {
    const filesOf = (content) => ({ "enemies.csv": new TextEncoder().encode(content) });
    expect(isLaterCopy((await projectOf({})).project, filesOf(FOES), filesOf(text))).toBe(isLater);
  });
});
