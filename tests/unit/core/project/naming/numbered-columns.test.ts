import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { freeColumns } from "../../../../../src/core/analysis/variables/variable.ts";
import { sourcesOf } from "../../../../../src/core/project/dependencies/sources.ts";
import { setCells } from "../../../../../src/core/project/gestures/cells.ts";
import { addColumn, removeColumns } from "../../../../../src/core/project/gestures/columns.ts";
import {
  createLongTable,
  longTableOffers,
} from "../../../../../src/core/project/gestures/long-tables.ts";
import { renameColumn, renameTable } from "../../../../../src/core/project/gestures/rename.ts";
import { duplicateRows } from "../../../support/rows.ts";
import { usesOf } from "../../../../../src/core/project/gestures/uses.ts";
import { problemsOf } from "../../../../../src/core/project/problems/problems.ts";
import { removeTable, revertCells } from "../../../../../src/core/project/revert/revert.ts";
import { numberedSets } from "../../../../../src/core/project/tables/numbered-columns.ts";
import { columnOf, projectOf } from "../../../support/projects.ts";
import { entriesOf, sessionOn } from "../session.ts";

const LOOT =
  "chest,Item1,Prob1,Item2,Prob2,Item3,Prob3\nsmall,gold,6,gem,2,,\nbig,gem,5,sword,1,gold,4\n";
const FILES = { "loot.csv": LOOT, "items.csv": "id,price\ngold,1\ngem,50\nsword,200\n" };
const CONFIG = {
  tables: {
    loot: {
      columns: {
        worth: { formula: "SUM(FILTER(drops.Prob * drops.Item.price, drops.parent = chest))" },
      },
    },
    drops: { of: "loot", groups: ["Item#", "Prob#"], columns: { Item: { ref: "items" } } },
  },
};
const worth = ({ project }) => columnOf(project, "loot", "worth");

describe("numbered columns are found", () => {
  test.each([
    ["id Item1 Prob1 Item2 Prob2", [["Item#", "Prob#"]]],
    ["Item1 Item2 Prob1 Prob2", [["Item#", "Prob#"]]],
    ["skill_01_id skill_02_id x cost1 cost2", [["skill_#_id"], ["cost#"]]],
    [
      "drops.0.id drops.0.rate drops.1.id drops.1.rate tags.0 tags.1",
      [["drops.#.id", "drops.#.rate"], ["tags.#"]],
    ],
    ["a1x1 a1x2 a1x3 b", [["a1x#"]]],
    ["hp10 hp50 year2020 year2021 vec3 x1", []],
  ])("in %s", (names, expected) => {
    expect(
      numberedSets(names.split(" ").map((name) => ({ name }))).map(({ groups }) => groups),
    ).toEqual(expected);
  });

  test("and offered once", async () => {
    const session = await sessionOn(FILES);
    const [offer] = longTableOffers(session.project, "loot");
    session.commit(...createLongTable(session.project, offer));
    expect(entriesOf(session.project, "loot_Item").slice(0, 4)).toEqual([
      ["parent", "slot", "Item", "Prob"],
      ["small", "1", "gold", "6"],
      ["small", "2", "gem", "2"],
      ["small", "3", "", ""],
    ]);
    expect(longTableOffers(session.project, "loot")).toMatchObject([
      { name: "loot_Item", exists: true },
    ]);
  });
});

describe("a long table of numbered columns", () => {
  test("is summed by formulas, with the edits made on either side", async () => {
    const session = await sessionOn(FILES, CONFIG);
    expect(worth(session)).toEqual([106, 454]);
    session.set("drops", 2, "Item", "sword").set("loot", 0, "Prob3", 0.5);
    expect(worth(session)).toEqual([206, 454]);
    expect(await session.savedText("loot.csv")).toBe(LOOT.replace("2,,", "2,sword,0.5"));
    expect(await session.undoAll().savedText("loot.csv")).toBe(LOOT);
  });

  test("follows its parent's rows, keys, columns and name", async () => {
    const session = await sessionOn(FILES, CONFIG);
    session.commit(...duplicateRows(session.project, "loot", [0])).set("loot", 2, "chest", "huge");
    for (const name of ["Item4", "Prob4"])
      session.commit(...addColumn(session.project, "loot", name));
    session.set("drops", 7, "Item", "gem").set("drops", 7, "Prob", 1);
    expect(worth(session)).toEqual([106, 156, 454]);
    session.commit(...renameTable(session.project, "loot", "chests"));
    await session.saveAll();
    expect(columnOf(session.project, "chests", "worth")).toEqual([106, 156, 454]);
  });

  test("takes a renamed key into the file's cells", async () => {
    const session = await sessionOn(FILES, CONFIG);
    session.commit(
      ...setCells(session.project, [[{ table: "items", row: 1, column: "id" }, "ruby"]]),
    );
    expect(await session.savedText("loot.csv")).toBe(LOOT.replaceAll("gem", "ruby"));
  });

  test("has the reference that its columns share, and lists a bad cell once, in its file", async () => {
    const columns = Object.fromEntries([1, 2, 3].map((slot) => [`Item${slot}`, { ref: "items" }]));
    const tables = { loot: { columns }, drops: { of: "loot", groups: ["Item#"] } };
    const { project } = (await sessionOn(FILES, { tables })).set("drops", 4, "Item", "swrod");
    expect(project.catalog.link("drops", "Item").table).toBe("items");
    expect(problemsOf(project).map(({ place }) => place)).toEqual([
      { table: "loot", row: 1, column: "Item2" },
    ]);
  });

  test("loses no column unawares", async () => {
    const { project } = await projectOf(FILES, CONFIG);
    expect(() => renameColumn(project, "loot", "Prob2", "odds", false)).toThrow(
      "drops finds this column",
    );
    expect(
      worth({ project: project.apply(renameColumn(project, "loot", "Prob2", "odds")) }),
    ).toEqual([106, 454]);
    const uses = usesOf(
      project,
      { table: "loot", columns: ["Prob2"] },
      removeColumns(project, "loot", ["Prob2"]),
    );
    expect(uses.map(({ place }) => place)).toContainEqual({ table: "drops" });
  });

  test("reverts its cells, and leaves their edits when it is deleted", async () => {
    const { project } = (await sessionOn(FILES, CONFIG)).set("drops", 0, "Prob", 9);
    expect(project.apply(revertCells(project, [{ table: "drops", row: 0, column: "Prob" }]))).toBe(
      project.saved,
    );
    expect(columnOf(project.apply(removeTable(project, "drops")), "loot", "Prob1")).toEqual([9, 5]);
  });

  test("refuses changes of rows, and says what is wrong with its entry", async () => {
    const session = await sessionOn(FILES, CONFIG);
    expect(() => session.moveRow("drops", 0)).toThrow("Change its rows and columns there");
    for (const [drops, cause] of [
      [{ of: "loot", groups: ["Odds#"] }, "loot has no column like Odds#"],
      [{ of: "drops", groups: ["Item#"] }, "drops is itself a long table"],
      [{ of: "lot", groups: ["Item#"] }, "there is no table named lot"],
      [{ of: "loot" }, 'under "groups"'],
    ]) {
      const { project } = await projectOf(FILES, { tables: { drops } });
      expect(() => project.table("drops")).toThrow(cause);
    }
  });

  test("gives the tuner each of the file's cells once", async () => {
    const { project } = await projectOf(FILES, CONFIG);
    const free = freeColumns(project, sourcesOf(project, [{ table: "loot", column: "worth" }]));
    expect(free.map(({ column }) => column).sort()).toEqual(["Prob1", "Prob2", "Prob3", "price"]);
  });

  test("shows after any edits what it shows once they are saved", async () => {
    const step = fc.tuple(fc.constantFrom("set", "copy", "move", "remove"), fc.nat(20), fc.nat(20));
    const files = { "loot.csv": "n1,n2\n7,2\n7,4\n5,6\n" };
    const config = { tables: { loot: { key: [] }, long: { of: "loot", groups: ["n#"] } } };
    const property = fc.asyncProperty(fc.array(step, { maxLength: 6 }), async (steps) => {
      const session = await sessionOn(files, config);
      for (const [kind, one, other] of steps) {
        const count = session.project.revision("loot").rows.length;
        if (kind === "set") session.set("long", one % (2 * count), "n", other);
        if (kind === "copy")
          session.commit(...duplicateRows(session.project, "loot", [one % count]));
        if (kind === "move") session.moveRow("loot", one % count, other % count);
        if (kind === "remove" && count > 1) session.moveRow("loot", one % count);
      }
      const shown = () =>
        ["parent", "slot", "n"].map((name) => columnOf(session.project, "long", name));
      const before = shown();
      await session.saveAll();
      expect(shown()).toEqual(before);
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });
});
