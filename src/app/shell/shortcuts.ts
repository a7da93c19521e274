import type { Command } from "../commands/command.ts";
import { appliesAt, pressedKeys } from "../commands/keys.ts";
import { runCommand } from "../commands/run.ts";

export function listenForShortcuts(commands: readonly Command[]): void {
  addEventListener("keydown", (event) => {
    // A browser's autofill sends key events that have no key.
    if (event.defaultPrevented || event.isComposing || !event.key) return;
    // AltGr, which types letters on many layouts, reports itself as Ctrl and Alt.
    if (event.ctrlKey && event.getModifierState("AltGraph")) return;
    const pressed = pressedKeys(event);
    const bound = commands.filter(
      (command) =>
        command.keys?.includes(pressed) && !command.isNative && appliesAt(command, event.target),
    );
    const command = bound.find(({ isEnabled }) => isEnabled?.() ?? true);
    if (command || bound.some(({ sharesKeys }) => !sharesKeys)) event.preventDefault();
    if (command) runCommand(command);
  });
}
