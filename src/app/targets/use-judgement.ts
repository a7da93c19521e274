import { useCallback, useState } from "react";
import { judgeEntry, type Judgement } from "../../core/analysis/targets/verdicts.ts";
import type { Declared } from "../../core/project/config/config.ts";
import type { TargetDeclaration } from "../../core/project/config/target-schema.ts";
import type { Project } from "../../core/project/state/project.ts";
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
