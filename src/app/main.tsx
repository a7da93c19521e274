import "./ui/base.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { listenForShortcuts } from "./commands/shortcuts.ts";
import { openFirstFolder } from "./folders/start.ts";
import { App } from "./shell/app.tsx";
import { revealSettings } from "./shell/reveal-settings.ts";

listenForShortcuts();
revealSettings();
void openFirstFolder();
createRoot(document.getElementById("root")!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
