import { type Command, isOnOffer, runCommand } from "./command.ts";
import { isComposing, pressedKeys } from "./keys.ts";

/** Whether a command's keys work where the focus is. */
function appliesAt(command: Command, target: EventTarget | null): boolean {
  if (command.whileTyping) return true;
  const element = target instanceof HTMLElement ? target : document.body;
  const areas = element.dataset.keys?.split(" ");
  if (command.within) return areas?.includes(command.within) ?? false;
  const isTyping =
    element.isContentEditable ||
    element.matches("textarea, input:not([type=range], [type=checkbox], [type=radio])");
  return areas !== undefined || (!isTyping && !element.closest("[role=dialog], [role=menu]"));
}

export function listenForShortcuts(commands: readonly Command[]): void {
  addEventListener("keydown", (event) => {
    // A browser's autofill sends key events that have no key.
    if (event.defaultPrevented || isComposing(event) || !event.key) return;
    const pressed = pressedKeys(event);
    if (pressed === undefined) return;
    const bound = commands.filter(
      (command) =>
        command.keys?.includes(pressed) && !command.isNative && appliesAt(command, event.target),
    );
    const command = bound.find(isOnOffer);
    if (command || bound.some(({ sharesKeys }) => !sharesKeys)) event.preventDefault();
    if (command) runCommand(command);
  });
}
