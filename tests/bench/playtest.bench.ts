import { once } from "node:events";
import { isMainThread, parentPort, Worker } from "node:worker_threads";
import { Map as Maps } from "rot-js";
import { cellEdit, inputsFor, playtestModel } from "../../src/library/index.ts";
import { filesIn, projectOf } from "../unit/support/projects.ts";
import { report, time } from "./compare.ts";
import { peerFloor } from "./peer-floor.ts";

const SIDE = 64;
const SHARED_RUNS = 2000;

/** The last floor of tier 6, at the level that the tier is entered. */
async function player() {
  const { project: sample } = await projectOf(filesIn("balance-data"));
  const project = sample.apply(
    ["width", "height"].map((column) =>
      cellEdit(sample, { table: "floorSizes", row: 5, column }, SIDE),
    ),
  );
  const inputs = inputsFor(project, playtestModel, { tier: 6, depth: 6, level: 14 });
  return project.prepare(playtestModel).with(inputs);
}

if (!isMainThread) {
  void player().then((play) =>
    parentPort.on("message", (count) => {
      for (let seed = 0; seed < count; seed++) play(String(seed));
      parentPort.postMessage("done");
    }),
  );
}

function share(workers) {
  for (const worker of workers) worker.postMessage(SHARED_RUNS / workers.length);
  return Promise.all(workers.map((worker) => once(worker, "message")));
}

export default async function playtests() {
  const play = await player();
  let seed = 0;
  const times = await time({
    ours: () => play(String(++seed)).fingerprint,
    peer: () => peerFloor(Maps.Digger, SIDE, ++seed),
  });
  report(`Generating and playing a floor of ${SIDE} × ${SIDE}`, {
    ...times,
    peerName: "rot.js Digger and A*, only generating",
    wanted: 3,
  });

  const workers = [0, 1].map(() => new Worker(new URL(import.meta.url)));
  const shared = await time({ ours: () => share(workers), peer: () => share(workers.slice(1)) });
  report(`${SHARED_RUNS} floors on two workers`, { ...shared, peerName: "on one" });
  await Promise.all(workers.map((worker) => worker.terminate()));
}
