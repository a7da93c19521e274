import { Bench } from "tinybench";

const ROUNDS = 5;

export function median(values) {
  return values.toSorted((first, second) => first - second)[values.length >> 1];
}

/**
 * Median milliseconds a call, for each named task. The tasks take turns over several rounds, so
 * that a busy moment on the machine costs them all alike.
 */
export async function time(tasks, options = {}) {
  const samples = Object.fromEntries(Object.keys(tasks).map((name) => [name, []]));
  for (let round = 0; round < ROUNDS; round++) {
    const bench = new Bench({
      time: 200,
      iterations: 1,
      warmup: round === 0,
      warmupIterations: 1,
      throws: true,
      ...options,
    });
    for (const [name, task] of Object.entries(tasks)) bench.add(name, task);
    for (const task of await bench.run()) samples[task.name].push(task.result.latency.p50);
  }
  return Object.fromEntries(Object.entries(samples).map(([name, times]) => [name, median(times)]));
}

/** Prints our figure beside the peer's, where less is better, and whether the ratio is reached. */
export function report(work, { ours, peer, peerName, wanted, unit = "ms" }) {
  const show = (figure) => `${Number(figure.toPrecision(3))} ${unit}`;
  const ratio = peer / ours;
  const verdict = wanted ? ` (${ratio >= wanted ? "reaches" : "MISSES"} ${wanted}×)` : "";
  console.log(
    `  ${work}: ${show(ours)}, ${peerName} ${show(peer)}, ${ratio.toFixed(1)}×${verdict}`,
  );
}
