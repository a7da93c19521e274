import { once } from "node:events";
import { expect, onTestFinished, test, vi } from "vitest";
import { findProblems } from "../../../../src/app/results/find-problems.ts";
import { WHEN_LARGE } from "../../../../src/app/state/workers/when-large.ts";
import { chartOf } from "../../../../src/core/analysis/charts/chart.ts";
import { judgeTarget } from "../../../../src/core/analysis/targets/verdicts.ts";
import { cellEdit, configEdit } from "../../../../src/core/project/edits/edits.ts";
import { loadedFile } from "../../../../src/core/project/folder/project-file.ts";
import { problemsOf } from "../../../../src/core/project/problems/problems.ts";
import { attempt } from "../../../../src/core/project/state/outcome.ts";
import { resolve } from "../../../../src/core/project/state/project.ts";
import { ThreadRunner } from "../../../../src/core/runtime/runner.ts";
import { serveWorker } from "../../../../src/core/runtime/serve-worker.ts";
import { invert } from "../../../../src/core/table/edit.ts";
import { ErrorValue } from "../../../../src/core/table/value.ts";
import { valueAt } from "../../../../src/core/table/vector.ts";
import { coinModel, COINS } from "../../support/coin-model.ts";
import { projectOf } from "../../support/projects.ts";
import { proposedProject } from "../../../../src/app/state/proposed-project.ts";
import { storeEdits } from "../../../../src/core/project/sync/stored-edit.ts";

const FILES = { ...COINS, "units.csv": "id,hp\nrat,4\nbat,0\n" };
const LEVELS = 100_000;
const CONFIG = {
  sheets: {
    growth: {
      for: { unit: "units", level: { from: 1, to: LEVELS } },
      columns: { hp: "unit.hp * level", frailty: "level / unit.hp", isLate: "level > 2" },
    },
    early: { for: { stage: "growth" }, where: "stage.level < 3", columns: { hp: "stage.hp" } },
    totals: { columns: { hp: "MAX(growth.hp)" } },
    small: { for: { unit: "units" }, columns: { twice: "unit.hp * 2" } },
    luck: { columns: { heads: "AVERAGE(tosses.heads)" } },
  },
  studies: { tosses: { run: "toss", for: { coin: "coins" }, seeds: 20 } },
  targets: [{ name: "Tough", of: "growth", by: ["unit"], value: "MAX(hp)", min: 1 }],
};
const HP = { table: "units", row: 0, column: "hp" };

const chartOn = (of, y) => (project) =>
  chartOf(project, { path: ["charts", 0], chart: { title: y, of, kind: "bar", x: "unit", y } });
const chart = chartOn("growth", "MAX(hp)");
const tallest = ({ panels }) => panels[0].series[0].points[0].y;
const readTallest = async (project) => tallest(await resolve(project, chart));

/** A project whose workers are the real thing behind a message port, though on this thread. */
async function offloading() {
  const plugins = { models: [coinModel], ...WHEN_LARGE };
  const crashes = [];
  function startWorker(crash) {
    const { port1, port2 } = new MessageChannel();
    crashes.push(crash);
    serveWorker(port2, plugins);
    return { endpoint: port1, terminate: () => port1.close() };
  }
  const runner = new ThreadRunner({ workerCount: 1, startWorker });
  const asked = vi.spyOn(runner, "runQuery");
  const { project } = await projectOf(FILES, CONFIG, { ...plugins, runner });
  onTestFinished(() => project.runtime.close());
  return { project, runtime: project.runtime, asked, crashes };
}

const onOneThread = async () => (await projectOf(FILES, CONFIG, { models: [coinModel] })).project;

/** Comparing whole columns item by item would take seconds. */
function glimpse({ rowCount, columns }) {
  const rows = [0, 1, 2, rowCount - 1];
  return [
    rowCount,
    columns.map(({ type, values }) => [type, rows.map((row) => valueAt(values, row))]),
  ];
}

const withoutRows = (result) =>
  JSON.stringify(result, (key, value) => (key === "rows" ? [value.length, value.at(-1)] : value));

test.each([
  ["a large sheet", (project) => glimpse(project.table("growth"))],
  ["a filter over a large sheet", (project) => glimpse(project.table("early"))],
  ["a small sheet that reads a large one", (project) => glimpse(project.table("totals"))],
  ["a chart", (project) => withoutRows(chart(project))],
  ["a target", (project) => withoutRows(judgeTarget(project, 0))],
])("%s is left to a worker, which gives what the page would", async (_, read) => {
  const { project } = await offloading();
  expect(attempt(() => read(project))).toMatchObject({ job: { isOffloaded: true } });
  expect(await resolve(project, read)).toEqual(read(await onOneThread()));
});

test("an error in a cell comes from the worker as an error", async () => {
  const { project } = await offloading();
  const frailty = await resolve(project, ({ catalog }) => catalog.values("growth", "frailty"));
  expect(valueAt(frailty, LEVELS)).toBeInstanceOf(ErrorValue);
});

test("a mistake in a chart comes from the worker with its place", async () => {
  const { project } = await offloading();
  const broken = chartOn("growth", "MAX(hq)");
  const alone = await onOneThread();
  const { problems } = attempt(() => broken(alone));
  expect(problems[0].place).toEqual({ config: ["charts", 0, "y"] });
  await expect(resolve(project, broken)).rejects.toMatchObject({ problems });
});

test("what reads nothing large is computed at once, and starts no worker", async () => {
  const { project, crashes } = await offloading();
  expect(tallest(chartOn("small", "twice")(project))).toBe(8);
  expect(crashes).toEqual([]);
});

test("a chart is one question to the worker, and its columns stay there", async () => {
  const { project, asked } = await offloading();
  await resolve(project, chart);
  expect(tallest(chart(project.renewed()))).toBe(4 * LEVELS);
  expect(asked).toHaveBeenCalledTimes(1);
  expect(attempt(() => project.catalog.values("growth", "hp")).status).toBe("pending");
});

test("an edit during a computation gets its own answer, and undo finds the first one kept", async () => {
  const { project } = await offloading();
  const edits = [cellEdit(project, HP, 5)];
  const first = readTallest(project);
  const edited = project.apply(edits);
  expect(await Promise.all([first, readTallest(edited)])).toEqual([4 * LEVELS, 5 * LEVELS]);
  expect(tallest(chart(edited.apply(invert(edits))))).toBe(4 * LEVELS);
});

test("a file that changes outside reaches the worker", async () => {
  const { project } = await offloading();
  await resolve(project, chart);
  const changed = loadedFile("units.csv", new TextEncoder().encode("id,hp\nrat,7\nbat,1\n"));
  const reread = project.withFiles(new Map(project.files).set("units.csv", changed).values());
  expect([await readTallest(reread), await readTallest(project)]).toEqual([7 * LEVELS, 4 * LEVELS]);
});

test("a question that nobody waits for any longer is not put to the worker", async () => {
  const { project, runtime, asked } = await offloading();
  const leave = new AbortController();
  asked.mockImplementationOnce(async function (...call) {
    leave.abort();
    await once(call[2].signal, "abort");
    return ThreadRunner.prototype.runQuery.apply(this, call);
  });
  const left = runtime.resolve(() => chart(project), { signal: leave.signal });
  await expect(left).rejects.toThrow("aborted");
  await expect(asked.mock.results[0].value).rejects.toThrow("aborted");
  expect(attempt(() => chart(project)).status).toBe("pending");
  expect(await readTallest(project)).toBe(4 * LEVELS);
});

test("a worker's crash is not kept as an answer", async () => {
  const { project, crashes } = await offloading();
  const { job } = attempt(() => chart(project));
  const dying = project.runtime.jobs.wait(job);
  await Promise.resolve();
  crashes[0]("out of memory");
  await expect(dying).rejects.toThrow("out of memory");
  expect(await readTallest(project)).toBe(4 * LEVELS);
});

test("a read that needs a study gives up the worker, and waits for the study's own job", async () => {
  const { project, runtime } = await offloading();
  const read = (each) => tallest(chartOn("growth", "MAX(hp) + SUM(luck.heads)")(each));
  const labels = [];
  for (let outcome; (outcome = attempt(() => read(project))).status === "pending";) {
    labels.push(outcome.job.label);
    await runtime.jobs.wait(outcome.job);
  }
  expect(labels).toEqual(["Calculating…", "Running the toss model…", "Calculating…"]);
  expect(read(project)).toBe(await resolve(await onOneThread(), read));
});

test("the search for problems waits for the worker, and runs no study", async () => {
  const { project } = await offloading();
  const problems = await findProblems(project, () => true);
  expect(problems).toEqual(problemsOf(await onOneThread()));
  expect(problems).toMatchObject([{ place: { table: "growth", column: "frailty" } }]);
  expect(attempt(() => project.table("tosses")).status).toBe("pending");
});

test.each([
  ["a proposal", (project, proposal) => proposedProject(project, proposal)],
  [
    "a dialog's trial of a setting",
    (project) =>
      project.apply([configEdit(project, ["sheets", "growth", "columns", "hp"], "8 * level")]),
  ],
])("%s finds its answer when it is made again from the renewed project", async (_, derive) => {
  const { project, asked } = await offloading();
  const edits = storeEdits(project, [cellEdit(project, HP, 8)]);
  const proposal = { title: "", edits, declined: new Set(), isShown: true };
  await resolve(derive(project, proposal), chart);
  asked.mockClear();
  expect(tallest(chart(derive(project.renewed(), proposal)))).toBe(8 * LEVELS);
  expect(asked).not.toHaveBeenCalled();
});
