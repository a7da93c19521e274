import { useEffect, useRef, useState } from "react";
import { type Judgement, judgeTarget, targetName } from "../../core/analysis/index.ts";
import { attempt, hasRulesFor, type Job, peek, type Project } from "../../core/project/index.ts";

/** Targets are judged, and their studies started, only once the edits have paused this long. */
const PAUSE_MS = 700;

export interface Standing {
  readonly name: string;
  /** While its study runs, the verdict that it last had, if any. */
  readonly verdict: Judgement["verdict"] | undefined;
  /** What it is waiting for. */
  readonly job?: Job;
}

/** Judges every target in the background. */
export function useStandings(project: Project): readonly Standing[] {
  const [standings, setStandings] = useState<readonly Standing[]>([]);
  // The studies go on through an edit, since most edits leave them as they were.
  const waiting = useRef<AbortController>(undefined);
  useEffect(() => () => waiting.current?.abort(), []);
  useEffect(() => {
    const stop = new AbortController();
    async function judgeAll(): Promise<void> {
      const found: Standing[] = [];
      const { config, runtime } = project;
      // A study's verdict begins with its model's rules, which may be the larger part of the work.
      const preparing = (config.studies.length > 0 ? runtime.models : []).map(
        (model) => () => peek(() => hasRulesFor(project, model) && project.prepare(model)),
      );
      const judging = config.targets.map(
        (_, index) => () => found.push(standingOf(project, index)),
      );
      for (const step of [...preparing, ...judging]) {
        // One to a task, so that typing gets in between.
        await new Promise((resume) => setTimeout(resume));
        if (stop.signal.aborted) return;
        step();
      }
      waiting.current?.abort();
      const { signal } = (waiting.current = new AbortController());
      for (const { name, job } of found) {
        const giveUp = () =>
          setStandings((all) =>
            all.map((each) => (each.job === job ? { name, verdict: "error" } : each)),
          );
        if (job)
          project.runtime.jobs
            .wait(job, { signal, isBackground: true })
            .catch(() => signal.aborted || giveUp());
      }
      const lastOf = (all: readonly Standing[], name: string) =>
        all.find((each) => each.name === name);
      setStandings((all) =>
        found.map((each) =>
          each.job ? { ...each, verdict: lastOf(all, each.name)?.verdict } : each,
        ),
      );
    }
    const timer = setTimeout(() => void judgeAll(), PAUSE_MS);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [project]);
  return standings;
}

function standingOf(project: Project, index: number): Standing {
  const name = targetName(project.config.targets[index]!);
  const outcome = attempt(() => judgeTarget(project, index));
  if (outcome.status === "pending") return { name, verdict: undefined, job: outcome.job };
  return { name, verdict: outcome.status === "ready" ? outcome.value.verdict : "error" };
}
