// A module of its own, so that React starts in its own script: see `renderer` in vite.config.ts.
export { createRoot } from "react-dom/client";
