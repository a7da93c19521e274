import { spawnSync } from "node:child_process";
import { join } from "node:path";

export const COMMAND = join(import.meta.dirname, "../../../dist/node/balance.js");

/** Runs the built command in a directory. */
export function balanceIn(cwd) {
  return (...words) =>
    spawnSync(process.execPath, [COMMAND, ...words], { cwd, encoding: "utf8", maxBuffer: 2 ** 28 });
}

export const balance = balanceIn(undefined);
