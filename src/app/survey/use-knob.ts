import { useMemo } from "react";
import { fittedKnobOf, type Knob } from "../../core/analysis/variables/variable.ts";
import type { Project } from "../../core/project/state/project.ts";
import type { CellAddress } from "../../core/table/problem.ts";

/** A cell's bounds and step. Finding them tries values on the models, so it is done once. */
export function useKnob(project: Project, { table, row, column }: CellAddress): Knob {
  return useMemo(
    () => fittedKnobOf(project, { table, row, column }),
    [project, table, row, column],
  );
}
