import type { Model, Run } from "../model/index.ts";
import { bytesOf, type Files, fileStem } from "./output/index.ts";

/** A file's name without its extension: the model's name and the seed. */
export function runStem(model: Model, { seed }: Run): string {
  return fileStem(`${model.name}-${seed}`);
}

export const jsonBytes = (value: object) => bytesOf([JSON.stringify(value), "\n"]);

/** What the model's command prints with `--json`, and what it takes to make it again. */
export function runAsJson(model: Model, run: Run, inputs: object): Files {
  const { seed, fingerprint, metrics } = run;
  const json = { seed, inputs, version: model.version, fingerprint, metrics, ...run.toJson() };
  return new Map([[`${runStem(model, run)}.json`, jsonBytes(json)]]);
}
