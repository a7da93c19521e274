import "./ui/base.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { PLUGINS } from "../games/headless.ts";
import { GAMES, PRESETS } from "../games/index.ts";
import { listenForShortcuts } from "./commands/shortcuts.ts";
import { runExportCommands } from "./export/open.tsx";
import { openFirstFolder } from "./folders/start.ts";
import { followRenames } from "./preview/follow-renames.ts";
import { followLinks } from "./share/follow-links.ts";
import { COMMANDS } from "./shell/all-commands.ts";
import { App } from "./shell/app.tsx";
import { fillNarrowWindows } from "./state/narrow.ts";
import { revealSettings } from "./shell/reveal-settings.ts";
import { gameViewCommands } from "./shell/views.tsx";
import { installPlugins } from "./state/plugins.ts";
import { noteFailedLoads } from "./ui/fault.tsx";
import { keepFocus } from "./ui/keys/focus.ts";

noteFailedLoads();
installPlugins({ ...PLUGINS, games: GAMES, presets: PRESETS });
const commands = [...COMMANDS, ...gameViewCommands(), ...runExportCommands()];
listenForShortcuts(commands);
keepFocus();
revealSettings();
followRenames();
fillNarrowWindows();
const firstFolder = openFirstFolder();
followLinks(firstFolder);
createRoot(document.getElementById("root")!).render(
  <StrictMode>
    <App commands={commands} />
  </StrictMode>,
);
