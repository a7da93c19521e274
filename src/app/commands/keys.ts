import type { Command } from "./command.ts";

const isMac = () => /Mac|iPhone|iPad/.test(navigator.userAgent + navigator.platform);

/** Whether a press is a plain click. On a Mac, Ctrl+click is a right click. */
export function isPrimaryPress({ button, ctrlKey }: Pick<MouseEvent, "button" | "ctrlKey">) {
  return button === 0 && !(isMac() && ctrlKey);
}

/** With what a Mac's Option makes of - and =, wherever a layout has those keys. */
const NAME_BY_CHARACTER = new Map([
  [" ", "Space"],
  ["+", "Plus"],
  ["–", "-"],
  ["≠", "="],
]);

const NAME_BY_CODE = new Map([
  ["Minus", "-"],
  ["Equal", "="],
  ["BracketLeft", "["],
  ["BracketRight", "]"],
  ["Slash", "/"],
]);

function nameOf({ key, code, shiftKey }: KeyboardEvent): string {
  // While Command is down, a Mac leaves Shift out of the character.
  const character = key === "=" && code === "Equal" && shiftKey ? "+" : key;
  const named = NAME_BY_CHARACTER.get(character);
  if (named) return named;
  // A Cyrillic layout, or Option on a Mac, gives another character, so the key's place counts.
  if (key === "Dead" || /[^ -~]/.test(key))
    return NAME_BY_CODE.get(code) ?? code.replace(/^Key/, "");
  return key.length === 1 ? key.toUpperCase() : key;
}

/** A key press as a command's `keys` would spell it. Undefined for one that types a character. */
export function pressedKeys(event: KeyboardEvent): string | undefined {
  // AltGr reports itself as Ctrl and Alt. A Mac has none, though Firefox calls Option that.
  if (event.ctrlKey && event.getModifierState("AltGraph") && !isMac()) return undefined;
  const name = nameOf(event);
  const parts = [
    (event.ctrlKey || event.metaKey) && "Mod",
    event.altKey && "Alt",
    // Whether a symbol takes Shift depends on the layout.
    event.shiftKey && !/^(\W|Plus)$/.test(name) && "Shift",
    name,
  ];
  return parts.filter(Boolean).join("+");
}

const KEY_LABELS = new Map([
  ["Mod", "Ctrl"],
  ["ArrowUp", "↑"],
  ["ArrowDown", "↓"],
  ["ArrowLeft", "←"],
  ["ArrowRight", "→"],
  ["Plus", "+"],
  ["ContextMenu", "Menu"],
]);

/** In the order that a Mac's menus have them. */
const MAC_MODIFIERS = [
  ["Alt", "⌥"],
  ["Shift", "⇧"],
  ["Mod", "⌘"],
] as const;

/** With Command, these hide the browser and open Spotlight. They work with Control, as in Excel. */
const TAKEN_BY_MACOS = new Set(["Mod+H", "Mod+Space"]);

/** A shortcut as this computer's keyboard is labelled. */
export function keysText(keys: string): string {
  const parts = keys.split("+");
  const labels = parts.map((part) => KEY_LABELS.get(part) ?? part);
  if (!isMac()) return labels.join("+");
  const last = labels.at(-1)!;
  const held = MAC_MODIFIERS.flatMap(([name, symbol]) => (parts.includes(name) ? symbol : []));
  const isMouse = /^[a-z]/.test(last);
  return (TAKEN_BY_MACOS.has(keys) ? "⌃" : held.join("")) + (isMouse ? "-" : "") + last;
}

/** The shortcut that is shown beside a command. */
export const shortcutOf = ({ keys }: Command) => keys?.[0] && keysText(keys[0]);

/** Whether a key belongs to an input method. Safari ends a composition before it sends the Enter that confirmed it. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.which === 229;
}
