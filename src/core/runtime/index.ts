export { ThreadRunner, type Threads } from "./runner.ts";
export { type Plugins, Runtime } from "./runtime.ts";
export { serveWorker, type Task } from "./serve-worker.ts";
export { changesetOf, unpackChangeset } from "./changeset.ts";
