import { type Command, isOnOffer, runCommand } from "./command.ts";

/** A key press as a command's `keys` would spell it. */
function pressedKeys(event: KeyboardEvent): string {
  const { key, code } = event;
  // A Cyrillic layout, or Option on a Mac, gives another character for the same letter key.
  const letter = /^[ -~]+$/.test(key) ? key : code.replace(/^Key/, "");
  const isSymbol = /^[^\w ]$/.test(letter);
  const name =
    { " ": "Space", "+": "Plus" }[letter] ?? (letter.length === 1 ? letter.toUpperCase() : letter);
  const parts = [
    (event.ctrlKey || event.metaKey) && "Mod",
    event.altKey && "Alt",
    // Whether a symbol takes Shift depends on the layout.
    event.shiftKey && !isSymbol && "Shift",
    name,
  ];
  return parts.filter(Boolean).join("+");
}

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
    if (event.defaultPrevented || event.isComposing || !event.key) return;
    // AltGr, which types letters on many layouts, reports itself as Ctrl and Alt.
    if (event.ctrlKey && event.getModifierState("AltGraph")) return;
    const pressed = pressedKeys(event);
    const bound = commands.filter(
      (command) =>
        command.keys?.includes(pressed) && !command.isNative && appliesAt(command, event.target),
    );
    const command = bound.find(isOnOffer);
    if (command || bound.some(({ sharesKeys }) => !sharesKeys)) event.preventDefault();
    if (command) runCommand(command);
  });
}
