import type { LucideIcon } from "lucide-react";

/** Something a designer can do. Menus, the palette and the shortcuts all come from these. */
export interface Command {
  readonly id: string;
  readonly label: string;
  readonly group: string;
  readonly icon?: LucideIcon;
  /** Such as `Mod+Shift+Z`, where Mod is Cmd on a Mac and Ctrl elsewhere. */
  readonly keys?: readonly string[];
  /** Whether its keys also work while the designer is typing in a field. */
  readonly whileTyping?: boolean;
  readonly isEnabled?: () => boolean;
  readonly run: () => void;
}
