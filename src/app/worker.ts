import { PLUGINS } from "../games/headless.ts";
import { serveWorker } from "../core/runtime/serve-worker.ts";
import { TASKS } from "./state/tasks.ts";

declare const self: Worker;

serveWorker(self, PLUGINS, TASKS);
