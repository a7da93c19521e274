import { COMMANDS } from "./registry.ts";

export function listenForShortcuts(): void {
  addEventListener("keydown", (event) => {
    const parts = [
      (event.ctrlKey || event.metaKey) && "Mod",
      event.shiftKey && "Shift",
      event.key.toUpperCase(),
    ];
    const command = COMMANDS.find(({ keys }) => keys?.includes(parts.filter(Boolean).join("+")));
    if (!command || (!command.whileTyping && event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    command.run();
  });
}
