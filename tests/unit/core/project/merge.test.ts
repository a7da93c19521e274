import { describe, expect, test } from "vitest";
import { sessionOn } from "./session.ts";

const FOES = "id,hp,speed\nrat,5,1.50\nbat,3,2.25\norc,20,1.00\n";
const onFoes = () => sessionOn({ "foes.csv": FOES });
const reasons = (session) => session.conflicts.map(({ reason }) => reason);

describe("unsaved edits, when a table changes on disk", () => {
  test("follow their row and column wherever those went, and so does undo", async () => {
    const session = (await onFoes()).set("foes", 0, "hp", 6);
    const theirs = "id,speed,hp\norc,1.00,25\nimp,3.00,1\nrat,1.50,5\n";
    await session.outside({ "foes.csv": theirs });
    expect(await session.savedText("foes.csv")).toBe(theirs.replace("1.50,5", "1.50,6"));
    expect(await session.undoAll().savedText("foes.csv")).toBe(theirs);
  });

  test("wait as a conflict, with both values, if the same cell changed", async () => {
    const session = (await onFoes()).set("foes", 0, "hp", 6);
    await session.outside({ "foes.csv": FOES.replace("rat,5", "rat,9") });
    expect(session.conflicts).toMatchObject([{ edit: { after: "6" }, theirs: { entry: "9" } }]);
    expect(await session.overrule().savedText("foes.csv")).toContain("rat,6");
  });

  test("are not undone over the value that someone else has put in their cell", async () => {
    const session = (await onFoes()).set("foes", 0, "hp", 6);
    await session.outside({ "foes.csv": FOES.replace("rat,5", "rat,9") });
    expect(await session.undoAll().savedText("foes.csv")).toContain("rat,9");
  });

  test("do not conflict with a spreadsheet's respelling of a number", async () => {
    const session = (await onFoes()).set("foes", 0, "speed", 1.75).moveRow("foes", 2);
    await session.outside({ "foes.csv": "id,hp,speed\r\nrat,5,1.5\r\nbat,3,2.25\r\norc,20,1\r\n" });
    expect(await session.savedText("foes.csv")).toBe("id,hp,speed\r\nrat,5,1.75\r\nbat,3,2.25\r\n");
  });

  test.each([
    ["missing", undefined],
    ["empty", ""],
    ["broken", 'id,hp,speed\n"rat'],
  ])("come back after the file was %s for a while", async (_, text) => {
    const session = (await onFoes()).set("foes", 0, "hp", 6);
    await session.outside({ "foes.csv": text });
    expect(session.conflicts).toHaveLength(1);
    await session.outside({ "foes.csv": "id,hp,speed\nbat,3,2.25\nrat,5,1.50\n" });
    expect(session.conflicts).toEqual([]);
    expect(await session.savedText("foes.csv")).toBe("id,hp,speed\nbat,3,2.25\nrat,6,1.50\n");
    expect(await session.undoAll().savedText("foes.csv")).toContain("bat,3");
  });

  test("stay with their file when another file takes the table's name", async () => {
    const session = (await sessionOn({ "live/foes.csv": FOES })).set("foes", 0, "hp", 6);
    await session.outside({ "backup/foes.csv": FOES });
    expect((await session.save()).written).toEqual(["live/foes.csv"]);
    expect(await session.undoAll().savedText("live/foes.csv")).toBe(FOES);
  });

  test("follow a file that was moved", async () => {
    const session = (await onFoes()).set("foes", 0, "hp", 6);
    await session.outside({ "foes.csv": undefined, "data/foes.csv": FOES });
    expect(await session.savedText("data/foes.csv")).toContain("rat,6");
  });

  test("do not delete a row that someone has changed", async () => {
    const session = (await onFoes()).moveRow("foes", 1);
    await session.outside({ "foes.csv": FOES.replace("bat,3", "bat,4") });
    expect(reasons(session)).toEqual(["the row was changed"]);
    expect(await session.overrule().savedText("foes.csv")).not.toContain("bat");
  });

  test("do not add a second row with a key that someone has added", async () => {
    const session = (await onFoes()).addRow("foes", 3, { id: "imp", hp: "1", speed: "3.00" });
    await session.outside({ "foes.csv": `${FOES}imp,2,3.00\n` });
    expect(reasons(session)).toEqual(["a row with this key was added"]);
    expect(await session.overrule().savedText("foes.csv")).toBe(`${FOES}imp,1,3.00\n`);
  });

  test("do not rename a column to a name that someone has taken", async () => {
    const session = (await onFoes()).changeColumn("foes", "hp", { name: "life" });
    await session.outside({ "foes.csv": "id,hp,life\nrat,5,1\n" });
    expect(reasons(session)).toEqual(["there is now another column named life"]);
  });

  test("do not guess between identical rows whose number has changed", async () => {
    const session = (await sessionOn({ "drops.csv": "low,high\n5,9\n5,9\n7,8\n" })).moveRow(
      "drops",
      0,
    );
    await session.outside({ "drops.csv": "low,high\n5,9\n7,8\n" });
    expect(session.project).toBe(session.project.saved);
    expect(session.conflicts).toHaveLength(1);
  });
});

describe("unsaved settings, when workbench.json changes on disk", () => {
  const target = (name) => ({ name, of: "foes", value: "MAX(hp)", min: 1 });
  const config = (...targets) => JSON.stringify({ version: 1, targets }, null, 2);
  const onTargets = (...names) =>
    sessionOn({ "foes.csv": FOES, "workbench.json": config(...names.map(target)) });
  const savedTargets = async (session) =>
    JSON.parse(await session.savedText("workbench.json")).targets;

  test("follow their target to its new place in the list", async () => {
    const session = (await onTargets("Tough")).configure(["targets", 0, "max"], 30);
    await session.outside({
      "workbench.json": config(target("New"), { ...target("Tough"), min: 2 }),
    });
    expect(await savedTargets(session)).toEqual([
      target("New"),
      { ...target("Tough"), min: 2, max: 30 },
    ]);
  });

  test("do not pass to a neighbour when their target is gone", async () => {
    const session = (await onTargets("Tough", "Fast")).configure(["targets", 0, "max"], 30);
    await session.outside({ "workbench.json": config(target("Fast")) });
    expect(reasons(session)).toEqual(["what it belongs to is gone"]);
  });

  test("do not remove a target that someone has changed", async () => {
    const session = (await onTargets("Tough", "Fast")).configure(["targets", 0], undefined);
    await session.outside({
      "workbench.json": config({ ...target("Tough"), min: 2 }, target("Fast")),
    });
    expect(reasons(session)).toEqual(["the setting was changed"]);
    expect(await savedTargets(session.overrule())).toEqual([target("Fast")]);
  });

  test("join a section that both sides began, after it has been mistyped and mended", async () => {
    const session = (await onFoes()).configure(["targets", 0], target("Mine"));
    await session.outside({ "workbench.json": "{ oops" });
    expect(session.conflicts).toHaveLength(1);
    await session.outside({ "workbench.json": config(target("Theirs")) });
    expect(await savedTargets(session)).toEqual([target("Theirs"), target("Mine")]);
  });
});
