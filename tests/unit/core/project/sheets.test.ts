import fc from "fast-check";
import { expect, test } from "vitest";
import {
  cellEdit,
  configEdit,
  describeProblem,
  problemsOf,
  valuesOf,
} from "../../../../src/library/index.ts";
import { changesOf } from "../../../../src/core/project/edits/changes.ts";
import { Runtime } from "../../../../src/core/runtime/runtime.ts";
import { columnOf, projectOf } from "../../support/projects.ts";

const FILES = {
  "heroes.csv": "id,attack,weapon\nknight,5,axe\nrogue,3,knife\n",
  "weapons.csv": "id,bonus\naxe,4\nknife,1\n",
};
const TABLES = {
  heroes: {
    file: "heroes.csv",
    columns: { weapon: { ref: "weapons" }, power: { formula: "attack + weapon.bonus" } },
  },
};
const SHEETS = {
  growth: {
    for: { hero: "heroes", level: { from: 1, to: 3 } },
    columns: { hit: "grown(hero.power, level)", base: "hero.attack" },
  },
  strong: {
    for: { row: "growth" },
    where: "twice > 20",
    columns: { twice: "row.hit * 2", who: "row.hero.weapon" },
  },
};
const game = async (sheets = SHEETS) =>
  (
    await projectOf(FILES, {
      tables: TABLES,
      formulas: { "grown(value, level)": "value * level" },
      sheets,
    })
  ).project;
const said = (project) => problemsOf(project).map((problem) => describeProblem(problem, project));

test("a sheet starts with its axes, first axis outermost", async () => {
  const { columns } = (await game()).table("growth");
  expect(columns.map(({ name, type, values }) => [name, type, valuesOf(values)])).toEqual([
    ["hero", "text", ["knight", "knight", "knight", "rogue", "rogue", "rogue"]],
    ["level", "integer", [1, 2, 3, 1, 2, 3]],
    ["hit", "integer", [9, 18, 27, 4, 8, 12]],
    ["base", "integer", [5, 5, 5, 3, 3, 3]],
  ]);
});

test("a sheet builds on a sheet, and its filter may read its own columns", async () => {
  const project = await game();
  expect(columnOf(project, "strong", "twice")).toEqual([36, 54, 24]);
  expect(columnOf(project, "strong", "who")).toEqual(["axe", "axe", "knife"]);
});

test("a range by tenths reaches its end without noise", async () => {
  const project = await game({ tenths: { for: { share: { from: 0.1, to: 0.3, step: 0.1 } } } });
  expect(columnOf(project, "tenths", "share")).toEqual([0.1, 0.2, 0.3]);
});

test("an edit recomputes only the columns that depend on it", async () => {
  const saved = await game();
  const edited = saved.apply([cellEdit(saved, { table: "weapons", row: 0, column: "bonus" }, 5)]);
  const isShared = (name) =>
    saved.catalog.values("growth", name) === edited.catalog.values("growth", name);
  expect(["hero", "level", "hit", "base"].filter(isShared)).toEqual(["hero", "level", "base"]);
  expect(columnOf(edited, "growth", "hit")[0]).toBe(10);
  expect(columnOf(saved, "growth", "hit")[0]).toBe(9);
});

test("after any run of edits, cached results equal those of a project that has cached nothing", async () => {
  const start = await game();
  const cell = (table, column, values) =>
    fc.tuple(fc.nat(1), values).map(
      ([row, value]) =>
        (project) =>
          cellEdit(project, { table, row, column }, value),
    );
  const setting = (path, ...values) =>
    fc.constantFrom(...values).map((value) => (project) => configEdit(project, path, value));
  const step = fc.oneof(
    cell("heroes", "attack", fc.oneof(fc.nat(9), fc.constant("x"))),
    cell("heroes", "weapon", fc.constantFrom("axe", "knife", "bow")),
    cell("weapons", "id", fc.constantFrom("axe", "knife", "bow")),
    setting(
      ["formulas", "grown(value, level)"],
      "value * level",
      "value + SUM(weapons.bonus)",
      "value +",
    ),
    setting(["sheets", "growth", "columns", "base"], "hit", "base", "MAX(strong.twice)"),
    setting(["sheets", "growth", "for", "level", "to"], 2, 3, 4),
    setting(["sheets", "growth", "where"], "level > 1", "hero.attack > 3", undefined),
  );
  const shown = (project) =>
    ["growth", "strong"].map((name) => {
      try {
        return project.table(name).columns.map(({ values }) => valuesOf(values).map(String));
      } catch (error) {
        return error.name;
      }
    });
  fc.assert(
    fc.property(fc.array(step, { maxLength: 8 }), (steps) => {
      let project = start;
      for (const makeEdit of steps) {
        project = project.apply([makeEdit(project)]);
        const fresh = new Runtime({ folder: start.runtime.folder }).projectOf(start.files.values());
        expect(shown(project)).toEqual(shown(fresh.apply(changesOf(project))));
      }
    }),
    { seed: 1, numRuns: 150 },
  );
});

test("a cycle is reported with its path", async () => {
  const project = await game({
    loop: { columns: { first: "second + 1", second: "first * 2", fine: "7" } },
  });
  expect(said(project)).toEqual([
    "loop, column first: this depends on itself: loop.first → loop.second → loop.first.",
  ]);
  expect(columnOf(project, "loop", "fine")).toEqual([7]);
});

test("sheets that run over each other are reported, not followed for ever", async () => {
  const project = await game({ one: { for: { row: "two" } }, two: { for: { row: "one" } } });
  expect(said(project)).toEqual(["one: this depends on itself: one → two → one."]);
});

test("a sheet past the limit is refused before it is allocated", async () => {
  const axis = { from: 1, to: 100_000 };
  const project = await game({ vast: { for: { across: axis, down: axis } } });
  expect(said(project)).toEqual([
    expect.stringContaining(
      "sheets.vast.for: 100,000 × 100,000 rows is past the limit of 5,000,000",
    ),
  ]);
});

test("a misspelt name is reported where the formula is written", async () => {
  const project = await game({ typo: { for: { hero: "heroes" }, columns: { hit: "hero.atack" } } });
  expect(said(project)).toEqual([
    expect.stringMatching(/^workbench.json, sheets.typo.columns.hit: .*atack.*attack/),
  ]);
});

test("a formula of one axis gives what it gives in that axis's own table", async () => {
  const formulas = [
    'IF(OR(@id = "rogue", @attack > 9), @attack * 2, @weapon.bonus)',
    "1 / (@attack - 3)",
    'MAX(@attack, 4) & "/" & @weapon',
    "@attack / SUM(heroes.attack)",
  ];
  const written = (prefix, wrap) =>
    Object.fromEntries(formulas.map((text, at) => [`f${at}`, wrap(text.replaceAll("@", prefix))]));
  const own = { ...TABLES.heroes.columns, ...written("", (formula) => ({ formula })) };
  const config = {
    version: 1,
    tables: { heroes: { ...TABLES.heroes, columns: own } },
    sheets: {
      wide: {
        for: { level: { from: 1, to: 8 }, hero: "heroes" },
        columns: written("hero.", String),
      },
    },
  };
  const { project } = await projectOf({ ...FILES, "workbench.json": JSON.stringify(config) });
  const shown = (table, name) =>
    valuesOf(project.catalog.values(table, name)).map((value) => value?.code ?? value);
  expect(shown("heroes", "f0")).toEqual([4, 6]);
  expect(shown("heroes", "f1")).toEqual([0.5, "#DIV/0!"]);
  for (const name of Object.keys(config.sheets.wide.columns))
    expect(shown("wide", name)).toEqual(Array(8).fill(shown("heroes", name)).flat());
});

test.each(["MOD(n * foe.hp, 1000) = 7", "MOD(n * SUMIFS(foes.hp, foes.id, foe), 1000) = 7"])(
  "a long product keeps the rows for which %s",
  async (where) => {
    const sheets = { picks: { for: { foe: "foes", n: { from: 1, to: 10_000 } }, where } };
    const { project } = await projectOf({ "foes.csv": "id,hp\nimp,1\nbat,7\n" }, { sheets });
    const thousands = (rest) => Array.from({ length: 10 }, (_, index) => index * 1000 + rest);
    expect(columnOf(project, "picks", "n")).toEqual([...thousands(7), ...thousands(1)]);
  },
);
