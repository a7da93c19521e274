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

/** The shortcut that is shown beside a command. */
export const shortcutOf = ({ keys }: Command) => keys?.[0] && keysText(keys[0]);
