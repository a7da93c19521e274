import { serveWorker } from "../core/runtime/index.ts";
import { PLUGINS } from "../games/headless.ts";
import { TASKS } from "./state/tasks.ts";

declare const self: Worker;

serveWorker(self, PLUGINS, TASKS);
