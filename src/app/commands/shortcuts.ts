import { appliesAt, pressedKeys } from "./keys.ts";
import { runCommand } from "./run.ts";
import { COMMANDS } from "./registry.ts";

export function listenForShortcuts(): void {
  addEventListener("keydown", (event) => {
    // A browser's autofill sends key events that have no key.
    if (event.defaultPrevented || event.isComposing || !event.key) return;
    // AltGr, which types letters on many layouts, reports itself as Ctrl and Alt.
    if (event.ctrlKey && event.getModifierState("AltGraph")) return;
    const pressed = pressedKeys(event);
    const bound = COMMANDS.filter(
      (command) =>
        command.keys?.includes(pressed) && !command.isNative && appliesAt(command, event.target),
    );
    const command = bound.find(({ isEnabled }) => isEnabled?.() ?? true);
    if (command || bound.some(({ sharesKeys }) => !sharesKeys)) event.preventDefault();
    if (command) runCommand(command);
  });
}
