import { createContext } from "react";
import type { Command } from "./command.ts";

/** Every feature's commands. The shell provides them, so a menu need not import their features. */
export const CommandRegistry = createContext<readonly Command[]>([]);
