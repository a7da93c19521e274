import "./ui/base.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { listenForShortcuts } from "./commands/shortcuts.ts";
import { openFirstFolder } from "./folders/start.ts";
import { followLinks } from "./share/follow-links.ts";
import { App } from "./shell/app.tsx";
import { fillNarrowWindows } from "./shell/narrow.ts";
import { revealSettings } from "./shell/reveal-settings.ts";

listenForShortcuts();
revealSettings();
fillNarrowWindows();
followLinks(openFirstFolder());
createRoot(document.getElementById("root")!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
