import { parentPort } from "node:worker_threads";
import nodeEndpoint from "comlink/dist/umd/node-adapter.js";
import { serveWorker } from "../core/runtime/index.ts";
import { PLUGINS } from "../games/headless.ts";

serveWorker(nodeEndpoint(parentPort!), PLUGINS);
