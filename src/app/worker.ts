import { serveWorker } from "../core/runtime/index.ts";
import { PLUGINS } from "../games/headless.ts";
import { WHEN_LARGE } from "./state/workers/when-large.ts";
import { TASKS } from "./state/workers/tasks.ts";

declare const self: Worker;

serveWorker(self, { ...PLUGINS, ...WHEN_LARGE }, TASKS);
