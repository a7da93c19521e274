import type { Command } from "commander";
import type { Model, Run } from "../../core/model/model.ts";
import { MODELS } from "../../games/index.ts";
import { inputsFor, missingRoles } from "../../core/project/studies/model-rules.ts";
import { seedOfRun } from "../../core/random/dice.ts";
import { fail } from "../../core/table/problem.ts";
import { projectFolder } from "../project/nearby-config.ts";
import { asFragment, countUpTo, inputOption } from "../terminal/options.ts";
import { printPieces } from "../terminal/print.ts";
import { explaining, openFolder, readProject } from "../project/read-project.ts";

const MAX_COUNT = 10_000_000;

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
      .description(`Run the model that ${asFragment(model.note)}.`)
      .argument("[folder]", "the folder of tables", ".")
      .option("--seed <text>", "the first run's seed", "42")
      .option("--count <n>", "how many runs to make", countUpTo(MAX_COUNT), 1);
    for (const input of model.inputs) command.addOption(inputOption(input));
    command
      .option("--json", "print a line of JSON for each run")
      .option("--metrics-only", "print only each run's seed, fingerprint and metrics")
      .action((path: string, options: Options) => printRuns(model, path, options, command.opts()));
  }
}

async function printRuns(
  model: Model,
  path: string,
  { seed, count, json, metricsOnly = false }: Options,
  given: Record<string, string>,
) {
  const project = await openFolder(projectFolder(path));
  const runSeed = await readProject(project, (current) => {
    if (missingRoles(current, model).length === model.roles.length && !current.config.unreadable)
      fail(
        { file: path },
        `it has none of the tables that ${model.name} reads: ${[...new Set(model.roles)].join(", ")}. \`balance init\` makes a folder that has them.`,
      );
    return current.prepare(model).with(inputsFor(current, model, given));
  });
  const write = json ? jsonOf : textWriter(model);
  function* lines() {
    const lineOf = (run: Run) => `${write(run, metricsOnly)}\n`;
    for (let number = 0; number < count; number++) {
      const run = runSeed(seedOfRun(seed, number));
      yield run instanceof Promise ? run.then(lineOf) : lineOf(run);
    }
  }
  await explaining(project, printPieces(lines()));
}

function jsonOf(run: Run, metricsOnly: boolean): string {
  const { seed, fingerprint, metrics } = run;
  return JSON.stringify({ seed, fingerprint, metrics, ...(metricsOnly ? {} : run.toJson()) });
}

function textWriter({ label, metrics }: Model): (run: Run, metricsOnly: boolean) => string {
  const width = Math.max(...metrics.map(({ name }) => name.length));
  const lines = metrics.map(({ name }) => ({ name, start: `  ${name.padEnd(width)}  ` }));
  return (run, metricsOnly) => {
    let text = `${label}, seed ${run.seed}, fingerprint ${run.fingerprint}\n`;
    if (!metricsOnly) text += `${run.toText()}\n`;
    for (const { name, start } of lines) {
      const value = run.metrics[name] ?? null;
      text += `${start}${value === null ? "none" : Math.round(value * 1000) / 1000}\n`;
    }
    return text;
  };
}
