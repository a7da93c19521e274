import type { Command } from "./command.ts";

const IS_MAC = /Mac|iPhone|iPad/.test(navigator.userAgent + navigator.platform);

/** Whether a press is a plain click. On a Mac, Ctrl+click is a right click. */
export function isPrimaryPress({ button, ctrlKey }: Pick<MouseEvent, "button" | "ctrlKey">) {
  return button === 0 && !(IS_MAC && ctrlKey);
}

const KEY_NAMES = new Map([
  ["Mod", IS_MAC ? "⌘" : "Ctrl"],
  ["Alt", IS_MAC ? "⌥" : "Alt"],
  ["Shift", IS_MAC ? "⇧" : "Shift"],
  ["ArrowUp", "↑"],
  ["ArrowDown", "↓"],
  ["ArrowLeft", "←"],
  ["ArrowRight", "→"],
  ["Plus", "+"],
  ["ContextMenu", "Menu"],
]);

/** A shortcut as this computer's keyboard is labelled. */
export function keysText(keys: string): string {
  return keys
    .split("+")
    .map((key) => KEY_NAMES.get(key) ?? key)
    .join(IS_MAC ? "" : "+");
}

/** A key press as a command's `keys` would spell it. */
export function pressedKeys(event: KeyboardEvent): string {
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
export function appliesAt(command: Command, target: EventTarget | null): boolean {
  if (command.whileTyping) return true;
  const element = target instanceof HTMLElement ? target : document.body;
  const areas = element.dataset.keys?.split(" ");
  if (command.within) return areas?.includes(command.within) ?? false;
  const isTyping =
    element.isContentEditable ||
    element.matches("textarea, input:not([type=range], [type=checkbox], [type=radio])");
  return areas !== undefined || (!isTyping && !element.closest("[role=dialog], [role=menu]"));
}
