import type { LucideIcon } from "lucide-react";
import { createContext } from "react";
import { notify } from "../ui/notices.ts";

/** The grid's context menus, and the menu at the end of its toolbar. */
export type MenuName = "cell" | "row" | "column" | "table";

/** Something a designer can do. Menus, the palette and the shortcuts all come from these. */
export interface Command {
  /** Only a command that a toolbar button names needs one. */
  readonly id?: string;
  readonly label: string;
  /** A menu draws a line between groups. */
  readonly group: string;
  readonly icon?: LucideIcon;
  /** Such as `Mod+Shift+Z`, where Mod is Cmd on a Mac and Ctrl elsewhere. */
  readonly keys?: readonly string[];
  /** Whether its keys also work while the designer is typing in a field. */
  readonly whileTyping?: boolean;
  /** Its keys work only while the focused element has this word in its `data-keys`. */
  readonly within?: string;
  /** The browser acts on its keys itself, as it does for the clipboard. */
  readonly isNative?: boolean;
  /** While it is not on offer, its keys do what the browser has them do, such as zoom. */
  readonly sharesKeys?: boolean;
  /** It makes sense only as a key, so the palette leaves it out. */
  readonly isKeyOnly?: boolean;
  readonly menus?: readonly MenuName[];
  /** Menus and the palette offer it only while this holds. */
  readonly isEnabled?: () => boolean;
  /** Why it cannot be done here, though it is on offer. It then shows as disabled, with this reason. */
  readonly lock?: () => string | undefined;
  readonly run: () => void;
}

export function inGroup(group: string, commands: readonly Omit<Command, "group">[]): Command[] {
  return commands.map((command) => ({ ...command, group }));
}

export const isOnOffer = ({ isEnabled }: Command) => isEnabled?.() ?? true;

/** Every feature's commands. The shell provides them, so a menu need not import their features. */
export const CommandRegistry = createContext<readonly Command[]>([]);

const flushers = new Set<() => void>();

/** Calls `flush` before any command, so that Save includes half-typed input. Returns its unsubscribe. */
export function settleBeforeCommands(flush: () => void): () => void {
  flushers.add(flush);
  return () => void flushers.delete(flush);
}

export function runCommand(command: Command): void {
  for (const flush of flushers) flush();
  const lock = command.lock?.();
  if (lock) notify(lock);
  else command.run();
}
