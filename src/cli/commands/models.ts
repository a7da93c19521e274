import { once } from "node:events";
import { type Command, InvalidArgumentError, Option } from "commander";
import type { Input, Model, Run } from "../../core/models/model.ts";
import { MODELS } from "../../core/models/registry.ts";
import { inputsFor } from "../../core/project/model-rules.ts";
import { seedOfRun } from "../../core/random/dice.ts";
import { NodeFolder } from "../node-folder.ts";
import { explainFailure, readProject } from "../read-project.ts";

const MAX_COUNT = 10_000_000;
/** Writing each line by itself would cost more than making its run. */
const CHUNK_LENGTH = 1 << 16;

interface Options {
  readonly seed: string;
  readonly count: number;
  readonly json?: boolean;
  readonly metricsOnly?: boolean;
}

/** A command for each model, with an option for each of its declared inputs. */
export function register(program: Command): void {
  for (const model of MODELS) {
    const command = program
      .command(model.name)
      .description(model.note)
      .argument("[folder]", "the project's folder", ".")
      .option("--seed <text>", "the first run's seed", "42")
      .option("--count <n>", "how many runs to make", readCount, 1);
    for (const input of model.inputs) command.addOption(optionFor(input));
    command
      .option("--json", "print a line of JSON for each run")
      .option("--metrics-only", "print only each run's seed, fingerprint and metrics")
      .action((path: string, options: Options) => printRuns(model, path, options, command.opts()));
  }
}

function optionFor(input: Input): Option {
  if (input.kind === "key")
    return new Option(
      `--${input.name} <key>`,
      `${input.note} (default: the first in ${input.role})`,
    );
  const values = input.kind === "switch" ? "on|off" : `${input.min}..${input.max}`;
  return new Option(`--${input.name} <${values}>`, `${input.note} (default: ${input.default})`);
}

function readCount(text: string): number {
  const count = Number(text);
  if (Number.isInteger(count) && count >= 1 && count <= MAX_COUNT) return count;
  throw new InvalidArgumentError(`It must be a whole number from 1 to ${MAX_COUNT}.`);
}

async function printRuns(
  model: Model,
  path: string,
  options: Options,
  given: Record<string, string>,
) {
  const { project, value: runSeed } = await readProject(new NodeFolder(path), (current) =>
    current.prepare(model).with(inputsFor(current, model, given)),
  );
  let chunk = "";
  try {
    for (let number = 0; number < options.count; number++) {
      const run = runSeed(seedOfRun(options.seed, number));
      chunk += `${options.json ? jsonOf(run, options) : textOf(model, run, options)}\n`;
      if (chunk.length < CHUNK_LENGTH) continue;
      if (!process.stdout.write(chunk)) await once(process.stdout, "drain");
      chunk = "";
    }
  } catch (error) {
    throw explainFailure(error, project);
  } finally {
    process.stdout.write(chunk);
  }
}

function jsonOf(run: Run, { metricsOnly }: Options): string {
  const { seed, fingerprint, metrics } = run;
  return JSON.stringify({ seed, fingerprint, metrics, ...(metricsOnly ? {} : run.toJson()) });
}

function textOf(model: Model, run: Run, { metricsOnly }: Options): string {
  const width = Math.max(...model.metrics.map(({ name }) => name.length));
  const metrics = model.metrics.map(({ name }) => {
    const value = run.metrics[name] ?? null;
    return `  ${name.padEnd(width)}  ${value === null ? "none" : Number(value.toFixed(3))}`;
  });
  const heading = `${model.label}, seed ${run.seed}, fingerprint ${run.fingerprint}`;
  return [heading, ...(metricsOnly ? [] : [run.toText()]), ...metrics, ""].join("\n");
}
