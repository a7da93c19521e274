import { expose } from "comlink";
import { afterAll, expect, test, vi } from "vitest";
import { Project } from "../../../../src/core/project/project.ts";

const workers = [];

/** Answers through a real message port, and says which worker it is and what it has been sent. */
function FakeWorker() {
  const { port1: worker, port2: inside } = new MessageChannel();
  const state = { number: workers.push(worker), paths: [] };
  const tasks = {
    takeFiles: ({ fresh }) => state.paths.push(...fresh.map(({ path }) => path)),
    addVersion: () => {},
    state: () => state,
    hang: () => new Promise(() => {}),
  };
  expose(tasks, inside);
  return Object.assign(worker, { terminate: () => worker.close() });
}

vi.stubGlobal("Worker", FakeWorker);
vi.stubGlobal("navigator", { hardwareConcurrency: 1 });
const { onWorker, versionOf } = await import("../../../../src/app/workers/pool.ts");
afterAll(() => workers.forEach((worker) => worker.close()));

const file = { path: "foes.csv", size: 3, stamp: "1", bytes: new TextEncoder().encode("id\n") };
const version = versionOf(Project.ofFiles([file]));
const state = () => onWorker(version, (tasks) => tasks.state());
const crash = (details) => workers.at(-1).dispatchEvent(Object.assign(new Event("error"), details));

test("a worker is kept, and is sent each file once", async () => {
  const { number } = await state();
  expect(await state()).toEqual({ number, paths: ["foes.csv"] });
});

test("a worker that crashes while idle is replaced, and the new one gets the files", async () => {
  const { number } = await state();
  crash({ message: "out of memory" });
  expect(await state()).toEqual({ number: number + 1, paths: ["foes.csv"] });
});

test.each([
  [{ message: "out of memory" }, /a worker crashed \(out of memory\)/],
  [{}, /server could not be reached/],
])("a crash fails the task in hand, and not the one that waits: %o", async (details, cause) => {
  const { number } = await state();
  const doomed = onWorker(version, (tasks) => {
    crash(details);
    return tasks.hang();
  });
  const waiting = state();
  await expect(doomed).rejects.toThrow(cause);
  expect(await waiting).toEqual({ number: number + 1, paths: ["foes.csv"] });
});
