import { expect, test } from "vitest";
import { inSequence } from "../../../../../src/core/project/edits/sequence.ts";
import { setCells } from "../../../../../src/core/project/gestures/cells.ts";
import {
  addColumn,
  expectSavable,
  moveColumns,
  removeColumns,
} from "../../../../../src/core/project/gestures/columns.ts";
import { renameColumn, renameTable } from "../../../../../src/core/project/gestures/rename.ts";
import {
  insertRows,
  moveRows,
  withDrivenCells,
} from "../../../../../src/core/project/gestures/rows.ts";
import { duplicateRows, removeRows } from "../../../support/rows.ts";
import { createTable } from "../../../../../src/core/project/gestures/tables.ts";
import { usesOf } from "../../../../../src/core/project/gestures/uses.ts";
import { pathText } from "../../../../../src/core/project/problems/describe.ts";
import { problemsOf } from "../../../../../src/core/project/problems/problems.ts";
import {
  removeTable,
  revertRows,
  revertTable,
} from "../../../../../src/core/project/revert/revert.ts";
import { openProject } from "../../../../../src/library/game.ts";
import { columnOf, projectOf, sampleProject } from "../../../support/projects.ts";
import { cell, savedText, smallGame } from "./small-game.ts";
import { finished } from "../../../../../src/core/table/steps.ts";

const places = (uses) =>
  uses.map(({ place }) => (place.config ? pathText(place.config) : `${place.table} ${place.row}`));

test("renaming a key carries it into references and formulas", async () => {
  const { project } = await smallGame();
  const edited = project.apply(setCells(project, [[cell(1, "id", "weapons"), "sling"]]));
  expect(columnOf(edited, "units", "weapon")).toEqual(["axe", "sling", "sling"]);
  expect(columnOf(edited, "fights", "ranged")).toEqual([0, 50, 50]);
  expect(edited.configText).toContain('= \\"sling\\"');
});

test("swapping keys, taking another row's key and retyping a twin rename nothing", async () => {
  const { project } = await smallGame();
  const [axe, bow] = [cell(0, "id", "weapons"), cell(1, "id", "weapons")];
  expect(
    setCells(project, [
      [axe, "bow"],
      [bow, "axe"],
    ]),
  ).toHaveLength(2);
  const twinned = setCells(project, [[axe, "bow"]]);
  expect(twinned).toHaveLength(1);
  expect(setCells(project.apply(twinned), [[axe, "club"]])).toHaveLength(1);
});

test("renaming a column rewrites every mention of it, and no result moves", async () => {
  const { project } = await smallGame();
  const edited = project.apply(renameColumn(project, "units", "hp", "Max HP"));
  expect(edited.configText).not.toMatch(/\bhp\b/);
  expect(edited.config.json.charts[0]).toMatchObject({ x: "Max HP", y: "AVERAGE([Max HP])" });
  expect(Object.keys(edited.config.json.tables.units.columns)).toEqual([
    "Max HP",
    "weapon",
    "might",
  ]);
  expect(columnOf(edited, "fights", "size")).toEqual([20, 50, 30]);
  expect(problemsOf(edited)).toEqual([]);
  expect(() => renameColumn(project, "units", "hp", "SPEED")).toThrow(
    "already a column named speed",
  );
});

test("a renamed setting keeps the comments in and around it", async () => {
  const config = `{ "version": 1, "tables": { "units": { "columns": {
    // Health.
    "hp": { /* never zero */ "min": 1 },
    "speed": { "min": 0 }
  } } } }`;
  const { project } = await projectOf({ "units.csv": "hp,speed\n1,2\n", "workbench.json": config });
  const edited = project.apply(renameColumn(project, "units", "hp", "life"));
  expect(edited.configText).toBe(config.replace('"hp"', '"life"'));
});

test("the sample computes the same after its tables and columns are renamed", async () => {
  const { project } = await sampleProject();
  const renamed = project.apply(
    inSequence(project, [
      ...["enemies", "duels"].map((name) => (now) => renameTable(now, name, `my ${name}`)),
      (now) => renameColumn(now, "my duels", "hero", "class"),
      (now) => renameColumn(now, "my duels", "damage", "hit"),
    ]),
  );
  expect(problemsOf(renamed)).toEqual([]);
  expect(columnOf(renamed, "my duels", "turnsToKill")).toEqual(
    columnOf(project, "duels", "turnsToKill"),
  );
  expect(renamed.config.json.roles).toMatchObject({ enemies: "my enemies" });
});

test("the uses of a row, a column and a table are all found", async () => {
  const { project } = await smallGame();
  const usesOfThing = (thing) => places(usesOf(project, thing, []));
  expect(usesOfThing({ table: "weapons", rows: [1] })).toEqual([
    "units 1",
    "units 2",
    "sheets.fights.columns.ranged",
  ]);
  expect(usesOfThing({ table: "units", rows: [0] })).toEqual([]);
  expect(usesOfThing({ table: "units", columns: ["speed"] })).toEqual([]);
  expect(usesOfThing({ table: "units", columns: ["hp"] }).sort()).toEqual([
    "charts[0].x",
    "charts[0].y",
    "formulas.bulk(unit)",
    "sheets.fights.columns.ranged",
    "tables.units.columns.might.formula",
    "targets[0].value",
  ]);
  expect(usesOfThing({ table: "weapons" })).toEqual(
    expect.arrayContaining(["tables.units.columns.weapon.ref", "exports[0].tables[0]"]),
  );
  expect(usesOfThing({ table: "fights" })).toEqual([]);
});

test("a column that only a model reads is in use", async () => {
  const { project } = await sampleProject();
  const thing = { table: "floorKnobs", columns: ["easiest"] };
  const uses = usesOf(project, thing, removeColumns(project, thing.table, thing.columns));
  expect(uses.map(({ message }) => message).join()).toContain("the floor model would stop");
});

test("rows are copied with keys of their own, and move as a block", async () => {
  const game = await smallGame();
  const edits = inSequence(game.project, [
    (now) => duplicateRows(now, "units", [0, 0]),
    (now) => moveRows(now, "units", [3, 4], 0),
    (now) => removeRows(now, "units", [2]),
  ]);
  expect(await savedText(game, edits, "units.csv")).toBe(
    "id,name,hp,speed,weapon\norc,Orc,25,0.75,bow\nelf,Elf,15,2.00,bow\nimp_2,Imp,10,1.50,axe\nimp_3,Imp,10,1.50,axe\n",
  );
});

test("a new row of a table that counts gets the next number", async () => {
  const { project } = await projectOf({ "levels.csv": "id,xp\n1,0\n2,50\n" });
  expect(columnOf(project.apply(insertRows(project, "levels", 2, 2)), "levels", "id")).toEqual([
    1, 2, 3, 4,
  ]);
});

test("reverting a table gives the saved project back, whatever was done to it", async () => {
  const { project } = await smallGame();
  const edited = project.apply(
    inSequence(project, [
      (now) => setCells(now, [[cell(1, "id", "weapons"), "sling"]]),
      (now) => renameColumn(now, "weapons", "power", "damage"),
      (now) => addColumn(now, "weapons", "cost", 1),
      (now) => duplicateRows(now, "weapons", [0]),
      (now) => removeRows(now, "weapons", [0]),
    ]),
  );
  expect(edited.apply(revertTable(edited, "weapons"))).toBe(project);
  expect(columnOf(edited.apply(revertRows(edited, "weapons", [0, 1])), "weapons", "id")).toEqual([
    "bow",
  ]);
});

test.each(["loot/drops.csv", "drops.tsv", "other.json", undefined])(
  "a new table in %s is saved and opens again",
  async (file) => {
    const game = await smallGame();
    const edits = inSequence(game.project, [
      (now) => createTable(now, { name: "drops", file, columns: ["id", "chance"] }),
      (now) =>
        setCells(now, [
          [cell(0, "id", "drops"), "gem"],
          [cell(0, "chance", "drops"), "0.5"],
        ]),
    ]);
    expect(await savedText(game, edits, file ?? "workbench.json")).toContain("gem");
    const reopened = await openProject(game.folder);
    expect(columnOf(reopened, "drops", "chance")).toEqual([0.5]);
  },
);

test("only what lives in workbench.json can be deleted whole", async () => {
  const { project } = await smallGame();
  expect(project.apply(removeTable(project, "fights")).directory).toHaveLength(2);
  expect(() => removeTable(project, "units")).toThrow("does not delete the game's files");
});

test("a new row gets its driven cells, and rows that had drifted stay as they are", async () => {
  const { project } = await projectOf(
    { "levels.csv": "id,xp\n1,10\n2,99\n" },
    {
      tables: { levels: { file: "levels.csv", key: "id", columns: { xp: { driven: "id * 10" } } } },
    },
  );
  const added = withDrivenCells(project, insertRows(project, "levels", 2, 2));
  expect(columnOf(project.apply(added), "levels", "xp")).toEqual([10, 99, 30, 40]);
});

test("a change of columns that the file could not hold is refused before it is made", async () => {
  const { project } = await projectOf(
    {
      "foes.json":
        '[{"id": "a", "stats": {"hp": 1, "mp": 2}}, {"id": "b", "stats": {"hp": 3, "mp": 4}}]',
      "rooms.xml": '<rooms><room id="a" beds="1"/><room id="b" beds="2"/></rooms>',
    },
    { tables: { rooms: { file: "rooms.xml" } } },
  );
  expect(() => moveColumns(project, "foes", ["stats.hp", "id"])).toThrow(/stay together/);
  expect(moveColumns(project, "foes", ["stats.mp", "stats.hp"])).toHaveLength(2);
  const adding = (name) =>
    finished(expectSavable(project, "rooms", addColumn(project, "rooms", name)));
  expect(() => adding("rent due")).toThrow(/cannot be a name in XML/);
  expect(adding("rent")).toHaveLength(1);
});
