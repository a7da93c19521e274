#!/usr/bin/env node
// Kept apart because the bundler moves the imports of a glob above a first line like this one.
import { runCommand } from "./main.ts";

await runCommand(async () => (await import("../games/headless.ts")).PLUGINS);
