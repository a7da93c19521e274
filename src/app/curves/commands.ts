import { ChartSpline, Hash, Target } from "lucide-react";
import { openChartBuilder } from "../charts/builder/chart-builder.tsx";
import { addSuggestedChart } from "../charts/chart-edits.ts";
import type { Command } from "../commands/command.ts";
import { gridSelection } from "../grid/store/grid.ts";
import { currentProject } from "../state/workspace.ts";
import { openTargetEditor } from "../targets/target-editor.tsx";
import { openFigureDialog } from "./figure-dialog.tsx";

const hasTables = () => currentProject().directory.length > 0;
const hasColumn = () => gridSelection()?.column !== undefined;

function chartSelection(): void {
  const { table, columns = [] } = gridSelection() ?? {};
  const names = columns.map(({ name }) => name);
  if (table) void addSuggestedChart(table.name, names);
}

export const commands: readonly Command[] = [
  {
    label: "New chart…",
    group: "New",
    icon: ChartSpline,
    isEnabled: hasTables,
    run: () => openChartBuilder(),
  },
  {
    label: "New figure…",
    group: "New",
    icon: Hash,
    isEnabled: hasTables,
    run: () => openFigureDialog(),
  },
  {
    label: "New target…",
    group: "New",
    icon: Target,
    isEnabled: hasTables,
    run: () => openTargetEditor(),
  },
  {
    id: "chart-columns",
    label: "Chart the selected columns",
    group: "Charts and targets",
    icon: ChartSpline,
    menus: ["cell", "column", "table"],
    isEnabled: hasColumn,
    run: chartSelection,
  },
  {
    label: "Set a target on this column…",
    group: "Charts and targets",
    icon: Target,
    menus: ["column"],
    isEnabled: hasColumn,
    run: () =>
      openTargetEditor({ of: gridSelection()?.table.name, value: gridSelection()?.column?.name }),
  },
];
