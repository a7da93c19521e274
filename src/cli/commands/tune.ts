import { setImmediate } from "node:timers/promises";
import { type Command, InvalidArgumentError } from "commander";
import {
  cellsNamed,
  missLines,
  obstacleLines,
  shareText,
  summaryText,
  targetName,
  tune,
  type Tuned,
  type TunedCell,
  type TuneRequest,
  verdictName,
  verdictsText,
} from "../../core/analysis/index.ts";
import { typedNumber } from "../../core/formats/index.ts";
import { mergeEdits, type Project, saveProject } from "../../core/project/index.ts";
import type { Plugins } from "../../core/runtime/index.ts";
import { type CellAddress, fail, Failure, findNamed } from "../../core/table/index.ts";
import { countOf } from "../../core/text/index.ts";
import { projectFolder } from "../project/nearby-config.ts";
import { explainFailure, explaining, openFolder, readProject } from "../project/read-project.ts";
import { rewriteExports } from "../project/rewrite-exports.ts";
import { EXIT } from "../terminal/exit.ts";
import { countUpTo, spellingHint } from "../terminal/options.ts";
import { printable } from "../terminal/printable.ts";
import { showStatus } from "../terminal/status-line.ts";

const MAX_EVALUATIONS = 1_000_000;

interface Options {
  readonly vary: readonly string[];
  readonly target?: readonly string[];
  readonly within?: number;
  readonly step?: readonly string[];
  readonly evaluations?: number;
  readonly write?: true;
  readonly partial?: true;
  readonly json?: true;
}

export function register(program: Command, plugins: Plugins): void {
  program
    .command("tune")
    .description(
      "Propose a small change that brings the targets into their bands. Exits with 1 if none does.",
    )
    .argument("[folder]", "the folder of tables", ".")
    .requiredOption(
      "--vary <table.column...>",
      "cells that may move; table.column:row,row for some rows",
    )
    .option("--target <name...>", "bring in only these, and keep the rest as good as they are")
    .option("--within <percent>", "move no cell by more than this", positive)
    .option("--step <table.column=size...>", "move a column by this step, in place of its own")
    .option("--evaluations <count>", "end the search after this many", countUpTo(MAX_EVALUATIONS))
    .option("--write", "save the proposal, if it reaches the targets")
    .option("--partial", "with --write, save it even if it falls short")
    .option("--json", "print the proposal as JSON")
    .action((path: string, options: Options, command: Command) => {
      if (options.partial && !options.write) command.error("error: --partial needs --write");
      return run(path, options, plugins);
    });
}

function positive(text: string): number {
  const number = typedNumber(text.replace(/%$/, "")) ?? NaN;
  if (!(number > 0)) throw new InvalidArgumentError("It must be a number above zero.");
  return number;
}

async function run(path: string, options: Options, plugins: Plugins): Promise<void> {
  showStatus("Tuning");
  const folder = projectFolder(path);
  const project = await openFolder(folder, plugins);
  const request = await readProject(project, (current) => {
    const targets = targetsNamed(current, options.target);
    const cells = options.vary.flatMap((text) => cellsNamed(current, text));
    return {
      targets,
      cells,
      within: options.within && options.within / 100,
      steps: options.step?.map((text) => stepNamed(current, text, cells)),
      evaluations: options.evaluations,
    };
  });
  const { tuned, isInterrupted } = await explaining(
    project,
    tuneUntilInterrupted(project, request),
  );

  const hasProposal = tuned.edits.length > 0;
  const writes = hasProposal && options.write && (tuned.isReached || options.partial);
  const saved = writes && (await saveProject(mergeEdits(project, tuned.edits).project, folder));
  // Before anything is printed, since a closed pipe ends the command.
  const problems = saved
    ? [...saved.problems, ...(await rewriteExports(folder, plugins)).problems]
    : [];
  const written = saved ? saved.written : [];
  const advice = options.write ? "add --partial to save it all the same" : "add --write to save it";
  const unsaved = writes ? "Nothing was saved." : `Nothing was saved: ${advice}.`;
  const ending = written.length > 0 ? `Saved ${written.join(", ")}.` : unsaved;
  if (options.json) console.log(JSON.stringify(asJson(tuned, written)));
  else console.log([...linesOf(tuned), ...(hasProposal ? [ending] : [])].map(printable).join("\n"));
  if (problems.length > 0) throw explainFailure(new Failure(problems), project);
  if (isInterrupted) process.exitCode = EXIT.interrupted;
  else if (!tuned.isReached) process.exitCode = EXIT.failedCheck;
}

function stepNamed(project: Project, text: string, varied: readonly CellAddress[]) {
  const [, name = "", size = ""] = /^(.*)=(.*)$/s.exec(text) ?? [];
  const step = typedNumber(size) ?? NaN;
  if (!(step > 0))
    fail({ file: text }, "a step is a column and a size above zero, as in items.cost=5.");
  const [cell] = cellsNamed(project, name);
  const { table, column } =
    varied.find((each) => each.table === cell?.table && each.column === cell.column) ??
    fail({ file: text }, "this column is not among those of --vary.");
  return { table, column, step };
}

function targetsNamed({ config }: Project, wanted: readonly string[] | undefined): number[] {
  const place = { config: ["targets"] };
  if (config.unreadable) throw new Failure([config.unreadable]);
  if (config.targets.length === 0) fail(place, "there are no targets to tune to. Add one.");
  const all = config.targets.map((entry, index) => ({ name: targetName(entry), index }));
  const names = all.map(({ name }) => name).join("; ");
  const chosen = wanted?.map((name) => {
    const hint = spellingHint(name, all) || ` There are: ${names}.`;
    return findNamed(all, name) ?? fail(place, `there is no target named ${name}.${hint}`);
  });
  return (chosen ?? all).map(({ index }) => index);
}

/** The first Ctrl+C stops the search at its best so far, and a second ends the command. */
async function tuneUntilInterrupted(project: Project, request: TuneRequest) {
  let isInterrupted = false;
  function stop(): void {
    isInterrupted = true;
    showStatus("Checking the best so far (Ctrl+C again quits)");
  }
  process.once("SIGINT", stop);
  const tuned = await tune(project, request, async ({ stage, evaluations, share }) => {
    // Lets the signal in.
    await setImmediate();
    if (isInterrupted) return false;
    const way = stage === "searching" ? `, ${Math.floor(share * 100)}% of the way` : "";
    showStatus(`Tuning, ${stage} after ${countOf(evaluations, "evaluation")}${way}`);
    return true;
  }).finally(() => process.off("SIGINT", stop));
  return { tuned, isInterrupted };
}

function linesOf(tuned: Tuned): string[] {
  const cells = tuned.cells.map((change) =>
    `${change.cell.table} · ${change.label}: ${change.before} → ${change.after}  ${shareText(change)}`.trimEnd(),
  );
  const targets = tuned.targets.flatMap((target) => [
    `${target.misses.length > 0 ? "FAIL" : "ok  "} ${target.name}: ${verdictsText(target)}`,
    ...missLines(target).map((line) => `       ${line}`),
  ]);
  return [cells, targets, obstacleLines(tuned)]
    .flatMap((block) => (block.length > 0 ? [...block, ""] : []))
    .concat(summaryText(tuned));
}

/** Rows count from 1, as `balance set` takes them. */
function asJson(tuned: Tuned, written: readonly string[]) {
  const flat = ({ cell, ...rest }: TunedCell) => ({ ...cell, row: cell.row + 1, ...rest });
  return {
    reached: tuned.isReached,
    stopped: tuned.isStopped,
    evaluations: tuned.evaluations,
    cells: tuned.cells.map(flat),
    targets: tuned.targets.map(({ name, before, after, fresh, misses }) => ({
      name,
      before: verdictName(before),
      after: verdictName(after),
      fresh: verdictName(fresh),
      misses: misses.map(({ group: { label, value, min, max }, onFreshSeeds }) => {
        return { label, value, min, max, onFreshSeeds };
      }),
    })),
    heldBy: tuned.heldBy.map(flat),
    opposedBy: tuned.opposedBy,
    written,
  };
}
