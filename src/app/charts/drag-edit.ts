import { roundStep } from "../../core/analysis/index.ts";
import { cellEdit, storedType } from "../../core/project/index.ts";
import { findNamed } from "../../core/table/index.ts";
import { denoise } from "../../core/text/index.ts";
import { commit } from "../state/history.ts";
import type { Drag } from "./plots/use-pointing.ts";

/** Writes a dragged point to its cell, in round steps and within the column's bounds. */
export function dragCell({ point: { cell }, value, valuePerPixel, gesture }: Drag): void {
  if (!cell) return;
  commit(
    `Drag ${cell.column}`,
    (project) => {
      const column = findNamed(project.catalog.shape(cell.table)?.columns ?? [], cell.column);
      const { min = -Infinity, max = Infinity } = column ?? {};
      const isWhole = storedType(project, cell.table, cell.column) === "integer";
      const fine = 10 ** Math.floor(Math.log10(roundStep(valuePerPixel)));
      const step = column?.step ?? (isWhole ? Math.max(1, fine) : fine);
      const rounded = denoise(Math.round(value / step) * step);
      return [cellEdit(project, cell, Math.max(min, Math.min(max, rounded)) || 0)];
    },
    gesture,
  );
}
