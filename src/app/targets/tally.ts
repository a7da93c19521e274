import { judgeTarget, targetName, type Verdict } from "../../core/analysis/targets/verdicts.ts";
import { attempt } from "../../core/project/outcome.ts";
import type { Project } from "../../core/project/project.ts";
import { hold } from "../state/needs.ts";

export interface Standing {
  readonly name: string;
  /** While its study runs, the verdict that it last had, if any. */
  readonly verdict: Verdict | undefined;
  readonly isPending: boolean;
}

let known: readonly Standing[] = [];
let releases: (() => void)[] = [];

/** Judges every target, one to a task so that typing gets in between, and has their studies run. */
export async function tally(project: Project, signal: AbortSignal): Promise<readonly Standing[]> {
  const outcomes = [];
  for (const index of project.config.targets.keys()) {
    await new Promise((resume) => setTimeout(resume));
    if (signal.aborted) return known;
    outcomes.push(attempt(() => judgeTarget(project, index)));
  }
  // Runs that are still needed must be held again before they are let go.
  const earlier = releases;
  releases = outcomes.flatMap((outcome) =>
    outcome.status === "pending" ? hold(project, outcome.need) : [],
  );
  for (const release of earlier) release();

  return (known = outcomes.map((outcome, index) => {
    const name = targetName(project.config.targets[index]!);
    if (outcome.status === "pending")
      return { name, verdict: known.find((last) => last.name === name)?.verdict, isPending: true };
    return {
      name,
      verdict: outcome.status === "ready" ? outcome.value.verdict : "error",
      isPending: false,
    };
  }));
}
