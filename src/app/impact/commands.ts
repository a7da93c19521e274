import { ListOrdered } from "lucide-react";
import type { Command } from "../commands/command.ts";
import { gridSelection } from "../grid/store/grid.ts";
import { openRanking } from "./ranking-dialog.tsx";

function computedCell() {
  const { cell, column } = gridSelection() ?? {};
  const isComputed = column?.origin === "formula" || column?.origin === "model";
  return isComputed && column.type !== "text" ? cell : undefined;
}

export const commands: readonly Command[] = [
  {
    label: "What moves this number…",
    group: "Charts and targets",
    icon: ListOrdered,
    menus: ["cell"],
    isEnabled: () => computedCell() !== undefined,
    run() {
      const cell = computedCell();
      if (cell) openRanking({ cell });
    },
  },
];
