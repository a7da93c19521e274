import { useCallback, useState } from "react";
import { judgeEntry, type Judgement } from "../../core/analysis/index.ts";
import type { Declared, Project, TargetDeclaration } from "../../core/project/index.ts";
import { useOutcome } from "../state/use-outcome.ts";

export type Entry = Declared<TargetDeclaration>;

/** A target's judgement. While its study runs again, the last one stays. */
export function useJudgement(project: Project, entry: Entry | undefined) {
  const read = useCallback((current: Project) => entry && judgeEntry(current, entry), [entry]);
  const outcome = useOutcome(project, read);
  const [last, setLast] = useState<Judgement>();
  if (outcome.status === "ready" && outcome.value !== last) setLast(outcome.value);
  return { outcome, judgement: outcome.status === "failed" ? undefined : last };
}
