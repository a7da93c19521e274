import { describe, expect, test } from "vitest";
import { setCells } from "../../../../../src/core/project/gestures/cells.ts";
import { finished } from "../../../../../src/core/table/steps.ts";
import { withKeysFollowed } from "../../../../../src/core/project/gestures/key-edits.ts";
import { usesOf } from "../../../../../src/core/project/gestures/uses.ts";
import { invert } from "../../../../../src/core/table/edit.ts";
import { columnOf, projectOf, sampleProject } from "../../../support/projects.ts";

const FILES = {
  "weapons.csv": "id,power\naxe,4\nbow,2\n",
  "units.csv": "id,weapon\nimp,axe\norc,bow\nent,axe\n",
};

const FORMULAS = {
  "powerOf(name)": "XLOOKUP(name, weapons.id, weapons.power)",
  "twice(name)": "2 * powerOf(name)",
  "same(one, other)": "one = other",
  "usual()": '"axe"',
};

async function armoury(formula = "1") {
  const units = { columns: { weapon: { ref: "weapons" }, might: { formula } } };
  const config = { tables: { weapons: { key: "id" }, units }, formulas: FORMULAS };
  return (await projectOf(FILES, config)).project;
}

/** Types each text in turn into the first key of a table, as the grid does. */
function typing(start, table, ...texts) {
  let [project, history, notes] = [start, [], []];
  for (const text of texts) {
    const typed = setCells(project, [[{ table, row: 0, column: "id" }, text]]);
    const entered = finished(withKeysFollowed(project, typed, () => history));
    [project, notes] = [project.apply(entered.edits), entered.notes];
    history = [...history, ...entered.edits];
  }
  return { project, history, notes };
}

describe("a key is traced", () => {
  test.each([
    'powerOf("axe")',
    'twice("axe")',
    'LET(name, "axe", powerOf(name))',
    'powerOf(IF(id = "imp", "axe", "bow"))',
    "powerOf(usual())",
    'IF(same(weapon, "axe"), 4, 2)',
  ])("through %s", async (formula) => {
    const start = await armoury(formula);
    const places = usesOf(start, { table: "weapons", rows: [0] }, []).map(({ place }) => place);
    expect(places.filter((place) => "config" in place)).toHaveLength(1);
    const { project } = typing(start, "weapons", "club");
    expect(project.configText).not.toContain(formula.includes("usual") ? "axe" : formula);
    expect(columnOf(project, "units", "might")).toEqual(columnOf(start, "units", "might"));
  });

  test("only where it is used as a key", async () => {
    const { project } = typing(await armoury('LEN("axe") + powerOf("axe")'), "weapons", "club");
    expect(project.config.json.tables.units.columns.might.formula).toBe(
      'LEN("axe") + powerOf("club")',
    );
  });

  test("into the sample's floor difficulty", async () => {
    const { project: start } = await sampleProject();
    expect(usesOf(start, { table: "difficultyWeights", rows: [0] }, [])).toMatchObject([
      { place: { config: ["formulas", expect.stringMatching(/^floorDifficulty/)] } },
    ]);
    const { project, notes } = typing(start, "difficultyWeights", "start");
    expect(project.configText).toContain('difficultyWeight(\\"start\\")');
    expect(notes).toEqual(["Renamed base to start, also in the formula floorDifficulty."]);
  });
});

test.each([
  ["cleared", [null, "club"]],
  ["renamed and then cleared", ["mace", null, "club"]],
  ["a copy of another", ["bow", "club"]],
  ["cleared and then a copy", [null, "bow", "club"]],
])("references find a row again whose key was %s", async (_, texts) => {
  const start = await armoury('powerOf("axe")');
  const { project, history } = typing(start, "weapons", ...texts);
  expect(columnOf(project, "units", "weapon")).toEqual(["club", "bow", "club"]);
  expect(columnOf(project, "units", "might")).toEqual([4, 4, 4]);
  expect(project.apply(invert(history))).toBe(start);
});

test("with no history, as after a reload, the saved key is the one that is renamed", async () => {
  const cleared = typing(await armoury(), "weapons", null);
  expect(cleared.notes).toEqual([
    "axe is gone, but still used in 2 cells of units. Type a new key to rename it there too.",
  ]);
  const { project } = typing(cleared.project, "weapons", "club");
  expect(columnOf(project, "units", "weapon")).toEqual(["club", "bow", "club"]);
});

test("a key that another row has taken over keeps its references", async () => {
  const { project: cleared } = typing(await armoury(), "weapons", null);
  const taken = cleared.apply(
    setCells(cleared, [[{ table: "weapons", row: 1, column: "id" }, "axe"]]),
  );
  const { project } = typing(taken, "weapons", "club");
  expect(columnOf(project, "units", "weapon")).toEqual(["axe", "axe", "axe"]);
});

test("renaming a row that a model finds by name says that the model stops", async () => {
  const { notes } = typing((await sampleProject()).project, "floorSettings", "other");
  expect(notes.join()).toMatch(/the floor model would stop/);
});
