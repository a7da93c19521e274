import { MODELS } from "../games/index.ts";
import { serveWorker } from "../core/runtime/serve-worker.ts";
import { TASKS } from "./state/tasks.ts";

declare const self: Worker;

serveWorker(self, { models: MODELS }, TASKS);
