import { useMemo, useState } from "react";
import { attempt, type Project } from "../../core/project/index.ts";
import { isEmptyEntry } from "../formula/draft-entry.ts";
import { useProject } from "../state/workspace.ts";
import { useSettled } from "../ui/hooks/use-settled.ts";
import { sheetEdits, type SheetWork, workingName } from "./sheet-edits.ts";

export interface SheetTrial {
  /** The project with the sheet in it. While a draft is refused, with the last that was not. */
  readonly project: Project;
  readonly table: string;
  readonly refusal: string | undefined;
}

/** A formula may be written before its column is named. Only applying the draft needs the name. */
function withStandInNames(work: SheetWork): SheetWork {
  const columns = work.draft.columns.map((column, index) =>
    column.name.trim() || isEmptyEntry(column)
      ? column
      : { ...column, name: `(column ${index + 1})` },
  );
  return { ...work, draft: { ...work.draft, columns } };
}

/** Lays a draft over the project, a moment behind the typing. */
export function useTrial(work: SheetWork): SheetTrial {
  const project = useProject();
  const settled = useSettled(work);
  const trial = useMemo((): SheetTrial => {
    const table = workingName(settled);
    const outcome = attempt(() => project.apply(sheetEdits(project, withStandInNames(settled))));
    if (outcome.status === "ready") return { project: outcome.value, table, refusal: undefined };
    const refusal = outcome.status === "failed" ? outcome.problems[0]?.message : undefined;
    return { project, table, refusal };
  }, [project, settled]);
  const [accepted, accept] = useState(trial);
  if (trial.refusal !== undefined) return { ...accepted, refusal: trial.refusal };
  if (trial !== accepted) accept(trial);
  return trial;
}
