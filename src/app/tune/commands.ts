import { SlidersHorizontal } from "lucide-react";
import { isNumeric } from "../../core/table/index.ts";
import type { Command } from "../commands/command.ts";
import { gridSelection } from "../grid/store/grid.ts";
import { freeCells, openTuner } from "../state/tuner.ts";
import { currentProject } from "../state/workspace.ts";

const selectedColumns = () =>
  gridSelection()?.columns.filter(({ origin, type }) => origin === "file" && isNumeric(type)) ?? [];

function freeSelection(): void {
  const { table, rows = [] } = gridSelection() ?? {};
  if (!table) return;
  const cells = selectedColumns().flatMap(({ name: column }) =>
    Array.from(rows, (row) => ({ table: table.name, column, row })),
  );
  freeCells(currentProject(), cells);
  openTuner();
}

export const commands: readonly Command[] = [
  {
    label: "Tune to targets",
    group: "Charts and targets",
    icon: SlidersHorizontal,
    run: () => openTuner(),
  },
  {
    label: "Let the tuner move these cells",
    group: "Charts and targets",
    icon: SlidersHorizontal,
    menus: ["cell"],
    isEnabled: () => selectedColumns().length > 0,
    run: freeSelection,
  },
];
