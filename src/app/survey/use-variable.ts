import { useCallback } from "react";
import { fittedVariableOf, type Variable, variableOf } from "../../core/analysis/index.ts";
import type { Project } from "../../core/project/index.ts";
import type { CellAddress } from "../../core/table/index.ts";
import { useOutcome } from "../state/use-outcome.ts";

/** A cell's bounds and step. Its column's own serve while the models' tables are being read. */
export function useVariable(project: Project, cell: CellAddress): Variable {
  const { table, row, column } = cell;
  const fit = useCallback(
    (current: Project) => fittedVariableOf(current, { table, row, column }),
    [table, row, column],
  );
  const fitted = useOutcome(project, fit);
  return fitted.status === "ready" ? fitted.value : variableOf(project, cell);
}
