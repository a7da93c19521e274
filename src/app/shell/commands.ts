import { Maximize2, PanelBottom, Redo2, Save, SunMoon, Table2, Undo2 } from "lucide-react";
import { inGroup } from "../commands/command.ts";
import { save } from "../folders/sync/disk.ts";
import { redo, undo } from "../state/history.ts";
import { showDrawer, toggleFilling, useLayout } from "../state/layout.ts";
import { toggleTheme } from "../state/theme.ts";
import { useWorkspace } from "../state/workspace.ts";
import { showPane } from "../state/narrow.ts";
import { focusPane } from "./pane-focus.ts";
import { commandToShow, VIEWS } from "./views.tsx";

const projectCommands = inGroup("Project", [
  { label: "Save", icon: Save, keys: ["Mod+S"], whileTyping: true, run: () => void save() },
  {
    label: "Undo",
    icon: Undo2,
    keys: ["Mod+Z"],
    isEnabled: () => useWorkspace.getState().past.length > 0,
    run: undo,
  },
  {
    label: "Redo",
    icon: Redo2,
    keys: ["Mod+Y", "Mod+Shift+Z"],
    isEnabled: () => useWorkspace.getState().future.length > 0,
    run: redo,
  },
]);

const viewCommands = inGroup("View", [
  ...VIEWS.map(commandToShow),
  ...["Changes", "Problems", "Targets"].map((label) => ({
    label: `Show ${label}`,
    icon: PanelBottom,
    run: () => showDrawer(label.toLowerCase()),
  })),
  {
    label: "Go to the next pane",
    keys: ["F6", "Mod+F6"],
    whileTyping: true,
    isKeyOnly: true,
    run: () => focusPane(1),
  },
  {
    label: "Go to the previous pane",
    keys: ["Shift+F6", "Mod+Shift+F6"],
    whileTyping: true,
    isKeyOnly: true,
    run: () => focusPane(-1),
  },
  {
    label: "Show the tables",
    icon: Table2,
    isEnabled: () => useLayout.getState().filling === "preview",
    run: () => showPane("tables"),
  },
  { label: "Fill the window with the tables", icon: Maximize2, run: () => toggleFilling("tables") },
  {
    label: "Fill the window with the preview",
    icon: Maximize2,
    run: () => toggleFilling("preview"),
  },
  { label: "Switch between light and dark", icon: SunMoon, run: toggleTheme },
]);

export const commands = [...projectCommands, ...viewCommands];
