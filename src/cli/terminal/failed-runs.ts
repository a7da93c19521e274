import { SEEDS_TRIED, withSeed } from "../../core/model/index.ts";
import { describeProblem, type Project } from "../../core/project/index.ts";
import { Failure } from "../../core/table/index.ts";
import { countOf, formatCount } from "../../core/text/index.ts";
import { EXIT } from "./exit.ts";
import { printable } from "./printable.ts";

/** Tells of each run that fails on standard error, so that the others can go on. */
export class FailedRuns {
  private readonly project: Project;
  private count = 0;

  constructor(project: Project) {
    this.project = project;
  }

  /** Takes the runs in order, each with its index. Throws once all of the first few have failed. */
  report(error: unknown, seed: string, index: number): void {
    if (!(error instanceof Failure)) throw error;
    const lines = error.problems.flatMap((problem) =>
      describeProblem(withSeed(problem, seed), this.project).split("\n"),
    );
    console.error(lines.map(printable).join("\n"));
    process.exitCode = EXIT.badInput;
    if (++this.count === SEEDS_TRIED && index + 1 === SEEDS_TRIED)
      throw new Error(`Stopped, because each of the first ${SEEDS_TRIED} runs failed.`);
  }

  summarise(runs: number): void {
    if (this.count > 0 && runs > 1)
      console.error(`${formatCount(this.count)} of ${countOf(runs, "run")} failed.`);
  }
}
