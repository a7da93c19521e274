import type { Command } from "../commands/command.ts";
import { layoutCommands, sortAndFilterCommands } from "./commands/arranging.tsx";
import { cellCommands } from "./commands/cells.ts";
import { clipboardCommands } from "./commands/clipboard.ts";
import { columnCommands } from "./commands/columns.tsx";
import { movingCommands } from "./commands/moving.ts";
import { rowCommands } from "./commands/rows.ts";
import { newTableCommand, tableCommands } from "./commands/table.tsx";

export const commands: readonly Command[] = [
  newTableCommand,
  ...tableCommands,
  ...clipboardCommands,
  ...cellCommands,
  ...rowCommands,
  ...columnCommands,
  ...sortAndFilterCommands,
  ...layoutCommands,
  ...movingCommands,
];
