import { useEffect, useState } from "react";
import { SURVEY_SEED } from "../../core/analysis/index.ts";
import type { FailedRun, Inputs, MapPicture, Prepared } from "../../core/model/index.ts";
import { heatGridOf, resized } from "../../core/pictures/index.ts";
import { seedOfRun } from "../../core/random/index.ts";
import { Failure, memoize, type Problem } from "../../core/table/index.ts";
import { problemsIn } from "../state/use-outcome.ts";

/** Runs that are asked for together. If a whole first group fails, no more are tried. */
const GROUP = 8;
const REPAINT_MS = 250;

/** For each seed in turn: its map at the size of a heat map, why it failed, or null if it had no map. */
type Sample = (MapPicture | Failure | null)[];

/** The last inputs' sample is kept with the rules, so that a second look, or a stopped one, goes on from it. */
const cacheOf = memoize((_rules: Prepared) => ({ inputs: "", sample: [] as Sample }));

function sampleOf(rules: Prepared, inputs: Inputs): Sample {
  const cache = cacheOf(rules);
  const key = JSON.stringify(inputs);
  if (cache.inputs !== key) Object.assign(cache, { inputs: key, sample: [] });
  return cache.sample;
}

const hasOnlyFailures = (sample: Sample) =>
  sample.length > 0 && sample.every((run) => run instanceof Failure);

export interface ManyMaps {
  readonly maps: readonly MapPicture[];
  readonly failures: readonly FailedRun[];
  readonly runs: number;
  /** Why there will be no more. */
  readonly problems?: readonly Problem[] | undefined;
}

function manyOf(sample: Sample): ManyMaps {
  const failures = sample.flatMap((run, index) =>
    run instanceof Failure
      ? [{ row: index, problem: { ...run.problems[0]!, seed: seedOfRun(SURVEY_SEED, index) } }]
      : [],
  );
  return {
    maps: sample.flatMap((run) => (run && !(run instanceof Failure) ? [run] : [])),
    failures,
    runs: sample.length,
    problems: hasOnlyFailures(sample) ? [failures[0]!.problem] : undefined,
  };
}

/** The maps of a survey's first seeds, as they come. The last stay until there are some of the next. */
export function useManyMaps(
  rules: Prepared | undefined,
  inputs: Inputs,
  count: number,
  isStopped: boolean,
): ManyMaps | undefined {
  const [many, setMany] = useState<ManyMaps>();
  useEffect(() => {
    if (!rules || isStopped) return undefined;
    const leave = new AbortController();
    const { signal } = leave;
    const sample = sampleOf(rules, inputs);
    const show = () => setMany(manyOf(sample.slice(0, count)));
    const runSeed = async (seed: string) => rules.with(inputs)(seed, signal);
    async function runOne(index: number) {
      try {
        const { map } = await runSeed(seedOfRun(SURVEY_SEED, index));
        return map ? resized(map, heatGridOf(map)) : null;
      } catch (error) {
        if (error instanceof Failure) return error;
        throw error;
      }
    }
    async function gather(): Promise<void> {
      let shownAt = -Infinity;
      while (sample.length < count && !hasOnlyFailures(sample)) {
        const length = Math.min(GROUP, count - sample.length);
        const group = await Promise.all(
          Array.from({ length }, (_, at) => runOne(sample.length + at)),
        );
        if (signal.aborted) return;
        sample.push(...group);
        if (performance.now() - shownAt < REPAINT_MS) continue;
        shownAt = performance.now();
        show();
      }
      show();
    }
    gather().catch((error: unknown) => {
      if (!signal.aborted) setMany({ ...manyOf(sample), problems: problemsIn(error) });
    });
    return () => leave.abort();
  }, [rules, inputs, count, isStopped]);
  return rules && many;
}
