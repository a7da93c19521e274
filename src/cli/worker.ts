import { parentPort } from "node:worker_threads";
import nodeEndpoint from "comlink/dist/umd/node-adapter.js";
import { PLUGINS } from "../games/headless.ts";
import { serveWorker } from "../core/runtime/serve-worker.ts";

serveWorker(nodeEndpoint(parentPort!), PLUGINS);
