import type { Command } from "../../commands/command.ts";
import { layoutCommands, sortAndFilterCommands } from "./arranging.tsx";
import { cellCommands } from "./cells.ts";
import { clipboardCommands } from "./clipboard.ts";
import { columnCommands } from "./columns.tsx";
import { movingCommands, selectingCommands } from "./moving.ts";
import { rowCommands } from "./rows.ts";
import { newTableCommand, tableCommands } from "./table.tsx";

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
  ...selectingCommands,
];
