import type { Command } from "../commands/command.ts";
import { cellCommands, clipboardCommands } from "./commands/cells.ts";
import { movingCommands } from "./commands/moving.ts";

export const commands: readonly Command[] = [
  ...clipboardCommands,
  ...cellCommands,
  ...movingCommands,
];
