import { openDialog } from "../../ui/dialog.tsx";
import { lazy } from "../../ui/lazy.tsx";

const ChartBuilder = lazy(() => import("./chart-builder.tsx"));

/** Edits the chart at a position in `workbench.json`, or else starts one on the open table. */
export function openChartBuilder(index?: number): void {
  openDialog(<ChartBuilder index={index} />);
}
