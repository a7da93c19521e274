import fc from "fast-check";
import { setImmediate } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { expect, test, vi } from "vitest";
import { changesOf } from "../../../../src/core/project/edits/changes.ts";
import { cellEdit, configEdit } from "../../../../src/core/project/edits/edits.ts";
import { resolve, resolveOrUndefined } from "../../../../src/core/project/state/project.ts";
import { pausableQuery, query } from "../../../../src/core/project/state/query.ts";
import { ThreadRunner } from "../../../../src/core/runtime/runner.ts";
import { valuesOf } from "../../../../src/core/table/vector.ts";
import { coinModel, COINS } from "../../support/coin-model.ts";
import { projectOf } from "../../support/projects.ts";

const ONE_ROW = { "foes.csv": "id,hp\nrat,1\n" };

/** A sheet in which each column is `formulaOf` the one before it. */
function chainOf(length, formulaOf, first = "foe.hp") {
  const columns = { c0: first };
  for (let at = 1; at <= length; at++) columns[`c${at}`] = formulaOf(`c${at - 1}`);
  return projectOf(ONE_ROW, { sheets: { chain: { for: { foe: "foes" }, columns } } });
}

const lastOf = (project, length) => project.catalog.values("chain", `c${length}`).numbers[0];

test("a chain of 3,000 columns is evaluated from its far end, and follows an edit", async () => {
  const { project } = await chainOf(3000, (before) => `${before} + 1`);
  expect(lastOf(project, 3000)).toBe(3001);
  const edited = project.apply([cellEdit(project, { table: "foes", row: 0, column: "hp" }, 10)]);
  expect(lastOf(edited, 3000)).toBe(3010);
  expect(lastOf(project, 3000)).toBe(3001);
});

test("so is a chain of formulas that are each nested nearly as deep as one may be", async () => {
  const { project } = await chainOf(
    40,
    (before) => `${"ABS(".repeat(240)}${before} + 1${")".repeat(240)}`,
  );
  expect(lastOf(project, 40)).toBe(41);
});

test("a long circle of columns is reported in full", async () => {
  const { project } = await chainOf(30, (before) => `${before} + 1`, "c30");
  const names = Array.from({ length: 31 }, (_, at) => `chain.c${30 - at}`);
  expect(() => lastOf(project, 30)).toThrow(`${names.join(" → ")} → chain.c30.`);
});

test("a day's edits are let go, though each result holds the project that made it", async () => {
  setFlagsFromString("--expose-gc");
  let { project } = await projectOf({ "foes.csv": "id,hp,attack\nrat,1,1\n" });
  const columns = ["hp", "attack"];
  const holding = query((madeIn, column) => ({
    madeIn,
    values: madeIn.catalog.values("foes", column),
  }));
  const versions = [];
  for (let edit = 0; edit < 100; edit++) {
    const cell = { table: "foes", row: 0, column: columns[edit % 2] };
    project = project.apply([cellEdit(project, cell, edit + 2)]);
    for (const column of columns) holding(project, column);
    versions.push(new WeakRef(project));
  }
  await setImmediate();
  runInNewContext("gc")();
  expect(versions.filter((version) => version.deref()).length).toBeLessThan(15);
  expect(holding(project, "hp").values.numbers[0]).toBe(100);
});

const coinProject = (config, options) =>
  projectOf(COINS, config, { models: [coinModel], ...options });

test("one read may need 250 studies", async () => {
  const names = Array.from({ length: 250 }, (_, at) => `study${at}`);
  const studies = Object.fromEntries(
    names.map((name) => [name, { run: "toss", seed: name, seeds: 2 }]),
  );
  const { project } = await coinProject({ studies });
  const counts = await resolve(project, () => names.map((name) => project.table(name).rowCount));
  expect(counts).toEqual(names.map(() => 2));
});

test("runs are made again only for rules that have not been run before", async () => {
  const threads = new ThreadRunner();
  const runner = { runBatch: vi.fn((...call) => threads.runBatch(...call)) };
  let { project } = await coinProject({ studies: { tosses: { run: "toss" } } }, { runner });
  const batchesAfter = async (column, value) => {
    project = project.apply([cellEdit(project, { table: "coins", row: 0, column }, value)]);
    await resolve(project, () => project.table("tosses"));
    return runner.runBatch.mock.calls.length;
  };
  for (const tenths of [1, 2, 3, 4, 6]) await batchesAfter("chance", tenths / 10);
  expect(await batchesAfter("weight", 9)).toBe(5);
  expect(await batchesAfter("chance", 0.1)).toBe(5);
  expect(await batchesAfter("chance", 0.7)).toBe(6);
});

test("cached and fresh evaluation agree after random edits, read in any order", async () => {
  const config = {
    formulas: { "odds(weight)": "weight / 10" },
    tables: { mint: { columns: { chance: { formula: "odds(weight) * bias" } } } },
    roles: { coins: "mint" },
    sheets: {
      pairs: {
        for: { first: "mint", second: "mint" },
        columns: { both: "first.chance * second.chance" },
      },
    },
    studies: {
      tosses: {
        run: "toss",
        for: { coin: "mint" },
        seeds: 5,
        columns: { luck: "heads / coin.chance" },
      },
      swept: {
        run: "toss",
        for: { bias: [0.5, 1] },
        seeds: 5,
        set: { table: "mint", row: "a", column: "bias", to: "bias" },
      },
    },
  };
  const files = { "mint.csv": "id,weight,bias\na,5,0\nb,8,1\nc,2,1\n" };
  const open = async () => (await projectOf(files, config, { models: [coinModel] })).project;
  const cell = (column, ...values) =>
    fc.tuple(fc.nat(2), fc.constantFrom(...values)).map(
      ([row, value]) =>
        (project) =>
          cellEdit(project, { table: "mint", row, column }, value),
    );
  const setting = (path, ...values) =>
    fc.constantFrom(...values).map((value) => (project) => configEdit(project, path, value));
  const edit = fc.oneof(
    cell("weight", 0, 3, 5, 12, "x"),
    cell("bias", 0, 0.5, 1),
    cell("id", "a", "d"),
    setting(["formulas", "odds(weight)"], "weight / 10", "weight / 20", "SUM(pairs.both)"),
    setting(["sheets", "pairs", "where"], "both > 0", "first <> second", undefined),
    setting(["studies", "tosses", "with"], { tosses: 3 }, { tosses: "coin.weight" }, undefined),
  );
  const names = fc.shuffledSubarray(["mint", "pairs", "tosses", "swept"], { minLength: 1 });
  // A circle is told from wherever it was entered, so only the kind of each error is compared.
  const shown = (project, name) =>
    resolveOrUndefined(project, () =>
      project.table(name).columns.map(({ values }) => valuesOf(values).map(String)),
    );
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(fc.nat(), edit, names), { maxLength: 12 }),
      async (steps) => {
        const versions = [await open()];
        for (const [back, makeEdit, reads] of steps) {
          const from = versions.at(-1 - (back % Math.min(3, versions.length)));
          const project = from.apply([makeEdit(from)]);
          versions.push(project);
          for (const name of reads) {
            const fresh = (await open()).apply(changesOf(project));
            expect(await shown(project, name)).toEqual(await shown(fresh, name));
          }
        }
      },
    ),
    { seed: 17, numRuns: 100 },
  );
});

test("a query that was worked out in steps is not worked out again, until what it read changes", async () => {
  const { project } = await projectOf(ONE_ROW);
  const hpOf = query(({ catalog }) => catalog.values("foes", "hp").numbers[0]);
  let runs = 0;
  const doubled = pausableQuery(function* (current) {
    runs++;
    const hp = hpOf(current);
    yield;
    return 2 * hp;
  });
  expect([...doubled.inSteps(project)]).toHaveLength(1);
  expect([doubled(project), runs]).toEqual([2, 1]);
  const edited = project.apply([cellEdit(project, { table: "foes", row: 0, column: "hp" }, 10)]);
  expect([doubled(edited), runs]).toEqual([20, 2]);
});
