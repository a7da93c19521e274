import { parentPort } from "node:worker_threads";
import nodeEndpoint from "comlink/dist/umd/node-adapter.js";
import { MODELS } from "../games/index.ts";
import { serveWorker } from "../core/runtime/serve-worker.ts";

serveWorker(nodeEndpoint(parentPort!), { models: MODELS });
