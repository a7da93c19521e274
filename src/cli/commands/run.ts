import { Command } from "commander";
import type { Model, Run } from "../../core/model/index.ts";
import {
  findModel,
  inputsFor,
  missingRoles,
  modelNamed,
  type Project,
} from "../../core/project/index.ts";
import { Seeds } from "../../core/random/index.ts";
import type { Plugins } from "../../core/runtime/index.ts";
import { fail, Failure, orFailure } from "../../core/table/index.ts";
import { countOf } from "../../core/text/index.ts";
import { projectFolder } from "../project/nearby-config.ts";
import { explaining, openFolder, readProject } from "../project/read-project.ts";
import { addMapOptions, type MapOptions, mapWriter } from "../project/write-maps.ts";
import { FailedRuns } from "../terminal/failed-runs.ts";
import { asFragment, countUpTo, inputOption } from "../terminal/options.ts";
import { printPieces } from "../terminal/print.ts";
import { showStatus } from "../terminal/status-line.ts";
import { withTrustOption } from "../trust/trust-option.ts";

const MAX_COUNT = 10_000_000;

interface Options extends MapOptions {
  readonly seed: string;
  readonly count: number;
  readonly json?: boolean;
  readonly metricsOnly?: boolean;
}

/** `run`, and a short form of it for each of the games' models. */
export function register(program: Command, plugins: Plugins): void {
  const open = (path: string) => {
    showStatus("Reading the tables");
    return openFolder(projectFolder(path), plugins);
  };
  for (const model of (plugins.games ?? []).flatMap((game) => game.models)) {
    const command = withOptions(program.command(model.name), model);
    command.action(async (path: string, options: Options) =>
      printRuns(await open(path), model, path, options, command),
    );
  }

  // Only the folder knows its models, so their inputs are parsed once it is open.
  const run = withOptions(program.command("run").argument("<model>", "the model's name"))
    .summary("Run any model.")
    .description("Run any model. Given a model, --help also lists its inputs.")
    .helpOption(false)
    .allowUnknownOption()
    .allowExcessArguments();
  run.action(async () => {
    const [name, path = "."] = operandsOf(run.args);
    if (name === undefined) return run.help({ error: !run.args.some(isHelp) });
    const project = await open(path);
    // Help must not need trust, or start a game.
    const listed = run.args.some(isHelp) ? findModel(project, name) : undefined;
    const model =
      listed ?? (await readProject(project, () => modelNamed(project, name, { file: path })));
    const command = new Command(`${program.name()} run`).copyInheritedSettings(program);
    withOptions(command.argument("<model>", model.name), model);
    if (model.code) withTrustOption(command);
    command.parse(run.args, { from: "user" });
    return printRuns(project, model, path, run.opts(), command);
  });
}

function withOptions(command: Command, model?: Model): Command {
  command
    .argument("[folder]", "the folder of tables", ".")
    .option("--seed <text>", "the first run's seed", "42")
    .option("--count <n>", "how many runs to make", countUpTo(MAX_COUNT), 1);
  if (model?.definition) command.description(model.note);
  else if (model) command.description(`Run the model that ${asFragment(model.note)}.`);
  if (!model || model.code) addMapOptions(command);
  for (const input of model?.inputs ?? []) command.addOption(inputOption(input));
  return command
    .option("--json", "print a line of JSON for each run")
    .option("--metrics-only", "print only each run's seed, fingerprint and metrics");
}

const isHelp = (word: string) => word === "--help" || word === "-h";

/** The words that are neither an option nor its value. Every input's option takes a value. */
function operandsOf(words: readonly string[]): string[] {
  const takesValue = (word = "") => /^--[^=]+$/.test(word) && !isHelp(word);
  return words.filter((word, at) => !word.startsWith("-") && !takesValue(words[at - 1]));
}

async function printRuns(
  project: Project,
  model: Model,
  path: string,
  { seed, count, json, metricsOnly = false, ...options }: Options,
  command: Command,
) {
  const given = Object.fromEntries(
    model.inputs.map((input) => [
      input.name,
      command.getOptionValue(inputOption(input).attributeName()),
    ]),
  );
  const task = `Making ${countOf(count, "run")} of ${model.name}`;
  showStatus(task);
  const seeds = new Seeds(seed, 0, count);
  const writeMap = mapWriter(project, projectFolder(path), model, options);
  const runs = await readProject(project, (current) => {
    const isSample = current.runtime.games.some(({ models }) => models.includes(model));
    const hasNone = missingRoles(current, model).length === model.roles.length;
    if (isSample && hasNone && !current.config.unreadable)
      fail(
        { file: path },
        `it has none of the tables that ${model.name} reads: ${[...new Set(model.roles)].join(", ")}. \`balance init\` makes a folder that has them.`,
      );
    const [prepared, inputs] = [current.prepare(model), inputsFor(current, model, given)];
    if (writeMap) return oneByOne(writeMap(prepared, inputs), seeds);
    return prepared.withEach?.(inputs, seeds) ?? oneByOne(prepared.with(inputs), seeds);
  });
  const write = json ? jsonOf : textWriter(model);
  const unreported = new Set(model.metrics.filter(({ problem }) => problem));
  function lineOf(run: Run): string {
    for (const metric of unreported) {
      if (run.metrics[metric.name] && unreported.delete(metric))
        console.error(`The run with the seed ${run.seed} ${metric.problem}`);
    }
    return `${write(run, metricsOnly)}\n`;
  }
  const failed = new FailedRuns(project);
  function* lines() {
    const runsAReport = Math.ceil(count / 1000);
    let index = -1;
    const skip = (error: unknown) => (failed.report(error, seeds.at(index), index), "");
    for (const run of runs) {
      index++;
      if (index % runsAReport === 0) showStatus(task, index / count);
      if (run instanceof Failure) yield skip(run);
      else yield run instanceof Promise ? run.then(lineOf, skip) : lineOf(run);
    }
  }
  await explaining(project, printPieces(lines()));
  failed.summarise(count);
}

function* oneByOne<Result>(runSeed: (seed: string) => Result, seeds: Seeds) {
  for (const seed of seeds) yield orFailure(() => runSeed(seed));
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
    const story = metricsOnly ? "" : run.toText();
    if (story) text += `${story}\n`;
    for (const { name, start } of lines) {
      const value = run.metrics[name] ?? null;
      text += `${start}${typeof value === "number" ? Math.round(value * 1000) / 1000 : (value ?? "none")}\n`;
    }
    return text;
  };
}
