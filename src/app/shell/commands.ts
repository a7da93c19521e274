import { Maximize2, PanelBottom, Redo2, Save, SunMoon, Undo2 } from "lucide-react";
import type { Command } from "../commands/command.ts";
import { save } from "../folders/sync/disk.ts";
import { navigate } from "../state/address.ts";
import { redo, undo } from "../state/history.ts";
import { showDrawer, toggleFilling } from "../state/layout.ts";
import { toggleTheme } from "../state/theme.ts";
import { useWorkspace } from "../state/workspace.ts";
import { focusPane } from "./pane-focus.ts";
import { VIEWS } from "./views.tsx";

export const commands: readonly Command[] = [
  {
    id: "save",
    label: "Save",
    group: "Project",
    icon: Save,
    keys: ["Mod+S"],
    whileTyping: true,
    run: () => void save(),
  },
  {
    id: "undo",
    label: "Undo",
    group: "Project",
    icon: Undo2,
    keys: ["Mod+Z"],
    isEnabled: () => useWorkspace.getState().past.length > 0,
    run: undo,
  },
  {
    id: "redo",
    label: "Redo",
    group: "Project",
    icon: Redo2,
    keys: ["Mod+Y", "Mod+Shift+Z"],
    isEnabled: () => useWorkspace.getState().future.length > 0,
    run: redo,
  },
  ...VIEWS.map(({ name, label, icon }) => ({
    id: `view-${name}`,
    label: `Show ${label}`,
    group: "View",
    icon,
    run: () => navigate({ view: name }),
  })),
  ...["Changes", "Problems", "Targets"].map((label) => ({
    id: `drawer-${label.toLowerCase()}`,
    label: `Show ${label}`,
    group: "View",
    icon: PanelBottom,
    run: () => showDrawer(label.toLowerCase()),
  })),
  {
    id: "next-pane",
    label: "Go to the next pane",
    group: "View",
    keys: ["F6", "Mod+F6"],
    whileTyping: true,
    isKeyOnly: true,
    run: () => focusPane(1),
  },
  {
    id: "previous-pane",
    label: "Go to the previous pane",
    group: "View",
    keys: ["Shift+F6", "Mod+Shift+F6"],
    whileTyping: true,
    isKeyOnly: true,
    run: () => focusPane(-1),
  },
  {
    id: "fill-tables",
    label: "Fill the window with the tables",
    group: "View",
    icon: Maximize2,
    run: () => toggleFilling("tables"),
  },
  {
    id: "fill-preview",
    label: "Fill the window with the preview",
    group: "View",
    icon: Maximize2,
    run: () => toggleFilling("preview"),
  },
  {
    id: "theme",
    label: "Switch between light and dark",
    group: "View",
    icon: SunMoon,
    run: toggleTheme,
  },
];
