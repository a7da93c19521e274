import { judgeEntry } from "../../core/analysis/index.ts";
import type { Declared, Project, TargetDeclaration } from "../../core/project/index.ts";
import { useLastReady } from "../results/use-last-ready.ts";
import { useOutcome } from "../state/use-outcome.ts";

export type Entry = Declared<TargetDeclaration>;

const judgeIfAny = (project: Project, entry?: Entry) => entry && judgeEntry(project, entry);

/** A target's judgement. While its study runs again, the last one stays. */
export function useJudgement(project: Project, entry: Entry | undefined) {
  const outcome = useOutcome(project, judgeIfAny, entry);
  const last = useLastReady(outcome)?.value;
  const judgement = outcome.status === "failed" ? undefined : last;
  const verdict = outcome.status === "pending" ? undefined : (judgement?.verdict ?? "error");
  return { outcome, judgement, verdict };
}
