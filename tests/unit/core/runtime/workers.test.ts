import { setTimeout } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { expect, onTestFinished, test, vi } from "vitest";
import { chartOf } from "../../../../src/core/analysis/charts/chart.ts";
import { cellEdit } from "../../../../src/core/project/edits/edits.ts";
import { hashOf } from "../../../../src/core/project/folder/folder.ts";
import { attempt } from "../../../../src/core/project/state/outcome.ts";
import { resolve } from "../../../../src/core/project/state/project.ts";
import { seedOfRun } from "../../../../src/core/random/seeds.ts";
import { changesetOf, withChangeset } from "../../../../src/core/runtime/changeset.ts";
import { ThreadRunner } from "../../../../src/core/runtime/runner.ts";
import { serveWorker } from "../../../../src/core/runtime/serve-worker.ts";
import { fail, Failure } from "../../../../src/core/table/problem.ts";
import { coinModel, COINS } from "../../support/coin-model.ts";
import { projectOf, runBatch } from "../../support/projects.ts";
import { WorkerPool } from "../../../../src/core/runtime/worker-pool.ts";

const BATCH = {
  model: "toss",
  cases: [
    { coin: "fair", tosses: 9 },
    { coin: "bent", tosses: 9 },
  ],
  seed: "1",
  seeds: 300,
};
const CHANCE = { table: "coins", row: 0, column: "chance" };

/** The coin model, which calls `before` ahead of each slice that it runs. */
function coinModelWith(before) {
  const prepare = (rules) => {
    const prepared = coinModel.prepare(rules);
    const batch = (inputs) => async (request) => {
      await before(request, inputs);
      return prepared.batch(inputs)(request);
    };
    return { ...prepared, batch };
  };
  return { ...coinModel, prepare };
}

/** A project whose workers are the real thing behind a message port, though on this thread. */
async function withWorkers({ workerCount = 1, before, tasks, files = COINS, config } = {}) {
  const workers = [];
  function startWorker(crash) {
    const { port1, port2 } = new MessageChannel();
    const worker = { crash, isEnded: false };
    workers.push(worker);
    const models = [coinModelWith((...call) => before?.(worker, ...call))];
    serveWorker(port2, { models }, tasks);
    return { endpoint: port1, terminate: () => ((worker.isEnded = true), port1.close()) };
  }
  const runner = new ThreadRunner({ workerCount, startWorker });
  const { project } = await projectOf(files, config, { models: [coinModel], runner });
  onTestFinished(() => project.runtime.close());
  return { project, runtime: project.runtime, workers };
}

async function onOneThread(edit = (project) => project) {
  const { project } = await projectOf(COINS, undefined, { models: [coinModel] });
  return runBatch(edit(project), BATCH);
}

const hang = () => new Promise(() => {});

test.each([1, 3])(
  "%i workers give the rows of one thread, with unsaved edits",
  async (workerCount) => {
    const edit = (project) => project.apply([cellEdit(project, CHANCE, 0.1)]);
    const { project, workers } = await withWorkers({ workerCount });
    expect(await runBatch(edit(project), BATCH)).toEqual(await onOneThread(edit));
    expect(await runBatch(project, BATCH)).toEqual(await onOneThread());
    expect(workers).toHaveLength(workerCount);
  },
);

test("a worker that crashes is replaced, and its slice is run again", async () => {
  const { project, workers } = await withWorkers({
    before: (worker) => worker === workers[0] && (worker.crash("out of memory"), hang()),
  });
  expect(await runBatch(project, BATCH)).toEqual(await onOneThread());
  expect(workers.map(({ isEnded }) => isEnded)).toEqual([true, false]);
});

test("a slice that crashes twice fails its batch, which is not kept as the result", async () => {
  let isShort = true;
  const { project } = await withWorkers({
    before: (worker) => isShort && (worker.crash("out of memory"), hang()),
  });
  await expect(runBatch(project, BATCH)).rejects.toThrow("out of memory");
  isShort = false;
  expect(await runBatch(project, BATCH)).toEqual(await onOneThread());
});

test("the first run that the rules refuse is blamed, and is not made again", async () => {
  const refused = { bent: seedOfRun("1", 40), fair: seedOfRun("1", 41) };
  const before = vi.fn((_, { seeds }, { coin }) => {
    if (seeds.includes(refused[coin])) fail({ table: "coins" }, `${coin} was refused.`);
  });
  const { project } = await withWorkers({ workerCount: 3, before });
  await expect(runBatch(project, BATCH)).rejects.toThrow("bent was refused.");
  expect(attempt(() => project.runtime.rowsOf(project, BATCH)).status).toBe("failed");
});

test("a hung slice is cancelled once nobody waits for it, and the pool goes on", async () => {
  let hasHung = false;
  const { project, runtime, workers } = await withWorkers({
    before: () => !hasHung && ((hasHung = true), hang()),
  });
  const leave = new AbortController();
  const waiting = runtime.resolve(() => runtime.rowsOf(project, BATCH), { signal: leave.signal });
  await vi.waitUntil(() => hasHung, 30_000);
  leave.abort(new Error("stopped"));
  await expect(waiting).rejects.toThrow("stopped");
  await vi.waitUntil(() => workers[0].isEnded, 30_000);
  expect(await runBatch(project, BATCH)).toEqual(await onOneThread());
});

test("a job goes on while anyone still waits for it, and is done once", async () => {
  const seeds = [];
  const { project, runtime } = await withWorkers({
    before: (_, run) => void seeds.push(...run.seeds),
  });
  const leave = new AbortController();
  const read = () => runtime.rowsOf(project, BATCH);
  const [leaving, staying] = [
    runtime.resolve(read, { signal: leave.signal }),
    runtime.resolve(read),
  ];
  await setTimeout();
  leave.abort();
  await leaving.catch(() => {});
  expect(await staying).toEqual(await onOneThread());
  expect(seeds).toHaveLength(600);
});

test("a task draws a chart in a worker, over a big file and a study that the pool runs", async () => {
  const files = { "coins.csv": `id,chance,note\nfair,0.5,${"x".repeat(600_000)}\nsure,1,\n` };
  const config = { studies: { tosses: { run: "toss", for: { coin: "coins" }, seeds: 20 } } };
  const chart = { title: "Heads", of: "tosses", kind: "bar", x: "coin", y: "AVERAGE(heads)" };
  const draw = (project, request) => resolve(project, () => chartOf(project, request).panels);
  const before = vi.fn();
  const { project, runtime } = await withWorkers({ tasks: { draw }, before, files, config });
  const request = { path: ["charts", 0], chart, pinned: [] };
  const control = { signal: new AbortController().signal, onProgress: () => {} };
  const panels = await runtime.runTask(project, { name: "draw", request }, control);
  expect(panels[0].series[0].points[1].y).toBe(10);
  // The task's runs were made for the page too.
  before.mockClear();
  expect(await draw(project, request)).toEqual(panels);
  expect(before).not.toHaveBeenCalled();
});

test("a worker gets large, empty and very many files whole", async () => {
  const small = Array.from({ length: 2500 }, (_, at) => [`loot/${at}.csv`, `id\n${at}\n`]);
  const big = Array.from({ length: 1_200_000 }, (_, row) => row).join("\n");
  const files = { ...Object.fromEntries(small), "big.csv": big, "empty.csv": "" };
  const hashes = (project) => [...project.files].map(([path, { bytes }]) => path + hashOf(bytes));
  const { project, runtime } = await withWorkers({ tasks: { hashes }, files });
  await runtime.resolve(() => runtime.expectLoaded([...project.files.values()]));
  const control = { signal: new AbortController().signal, onProgress: () => {} };
  expect(await runtime.runTask(project, { name: "hashes" }, control)).toEqual(hashes(project));
});

test("a task reports, can be asked for its best so far, and can be cancelled", async () => {
  async function count(_project, _request, report) {
    let reached = 0;
    while (await report(++reached));
    return reached;
  }
  const { project, runtime, workers } = await withWorkers({ tasks: { count } });
  const call = { name: "count", request: undefined };
  const [stop, cancel] = [new AbortController(), new AbortController()];
  const { signal } = cancel;
  const stopping = { signal, stop: stop.signal, onProgress: () => stop.abort() };
  expect(await runtime.runTask(project, call, stopping)).toBeGreaterThan(1);
  const cancelled = runtime.runTask(project, call, { signal, onProgress: () => cancel.abort() });
  await expect(cancelled).rejects.toThrow("aborted");
  expect(workers).toHaveLength(1);
});

test("a worker refuses edits that do not fit its files, and computes nothing from the rest", async () => {
  const { project } = await projectOf(COINS);
  const changeset = changesetOf(project.apply([cellEdit(project, CHANCE, 0.1)]));
  const other = project.withFiles([]);
  expect(() => withChangeset(other, changeset)).toThrow(Failure);
});

test("an idle worker holds nothing of its last work", async () => {
  setFlagsFromString("--expose-gc");
  const { project } = await projectOf(COINS);
  const pool = new WorkerPool(() => {
    const { port1, port2 } = new MessageChannel();
    serveWorker(port2, { models: [] });
    return { endpoint: port1, terminate: () => port1.close() };
  });
  onTestFinished(() => pool.close());
  const held = await (async () => {
    const { signal } = new AbortController();
    await pool.use(project, { signal }, async () => {});
    return new WeakRef(signal);
  })();
  await setTimeout();
  runInNewContext("gc")();
  expect(held.deref()).toBeUndefined();
});
