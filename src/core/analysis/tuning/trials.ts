import { problemsOf } from "../../project/problems/problems.ts";
import { peek } from "../../project/state/outcome.ts";
import { type Project, resolveOrUndefined } from "../../project/state/project.ts";
import type { Sources } from "../../project/dependencies/sources.ts";
import { type Constraint, excessesOf, weightOf } from "./constraints.ts";
import { type JudgedRows, judgeRows, judgesAll } from "./judged-rows.ts";
import { editsFor, type Knob } from "../variables/variable.ts";

/** A target that the search has to mind. */
export interface Watch {
  readonly index: number;
  readonly isChosen: boolean;
  readonly start: JudgedRows;
  readonly sources: Sources;
  readonly constraints: readonly Constraint[];
}

/** One setting of the knobs, and how it fares. */
export interface Trial {
  readonly positions: readonly number[];
  /** For each watched constraint in turn. */
  readonly excesses: readonly number[];
  /** Zero when all are met. */
  readonly loss: number;
  /** Whether everything that passed at the start still does. */
  readonly isSafe: boolean;
  /** The size of the change. */
  readonly distance: number;
}

/** What touching a cell at all counts for, as a share of its value. */
const CELL_COST = 0.15;
/** The weight of a change's square beside its size. It keeps any one cell from going very far. */
export const STIFFNESS = 0.3;

/** The size of a change, by which few cells and short moves are preferred. */
export function distanceOf(knobs: readonly Knob[], positions: readonly number[]): number {
  return knobs.reduce((sum, { step, scale }, at) => {
    const share = Math.abs((positions[at]! * step) / scale);
    return share === 0 ? sum : sum + CELL_COST + share + (STIFFNESS * share * share) / 2;
  }, 0);
}

/** Judges settings of the knobs. No target is judged twice on the same values of the cells that it reads. */
export class Trials {
  /** Settings for which something had to be computed. */
  count = 0;
  /** Off at first, since it computes every table for each setting. */
  refusesNewProblems = false;
  readonly project: Project;
  readonly knobs: readonly Knob[];
  private readonly excesses = new Map<string, readonly number[] | undefined>();

  constructor(project: Project, knobs: readonly Knob[]) {
    this.project = project;
    this.knobs = knobs;
  }

  /** Undefined for a setting that a model refuses, or under which a target judges less than it did. */
  async at(positions: readonly number[], watches: readonly Watch[]): Promise<Trial | undefined> {
    let project: Project | undefined;
    const all: (readonly number[])[] = [];
    for (const watch of watches) {
      const { index, start, constraints, sources } = watch;
      const read = positions.filter((_, at) => sources.has(this.knobs[at]!.cell));
      const key = `${index} ${read.join()}`;
      if (!this.excesses.has(key)) {
        let judgement: JudgedRows | undefined = start;
        if (read.some((position) => position !== 0)) {
          if (!project) this.count++;
          project ??= this.projectAt(positions);
          judgement = project && (await this.judge(project, watch));
        }
        this.excesses.set(key, judgement && excessesOf(constraints, start, judgement));
      }
      const found = this.excesses.get(key);
      if (!found) return undefined;
      all.push(found);
    }
    if (this.refusesNewProblems && this.bringsProblem(positions)) return undefined;
    const excesses = all.flat();
    const constraints = watches.flatMap((watch) => watch.constraints);
    return {
      positions,
      excesses,
      loss: constraints.reduce(
        (sum, each, at) => sum + weightOf(each) * Math.max(0, excesses[at]!) ** 2,
        0,
      ),
      isSafe: constraints.every(({ isKept }, at) => !isKept || excesses[at]! <= 0),
      distance: distanceOf(this.knobs, positions),
    };
  }

  /** Whether a setting breaks something that no target reads, such as a column that divides by it. */
  bringsProblem(positions: readonly number[]): boolean {
    const errorsIn = (project: Project) => problemsOf(project).filter(({ severity }) => !severity);
    const changed = this.projectAt(positions);
    return !changed || errorsIn(changed).length > errorsIn(this.project).length;
  }

  private projectAt(positions: readonly number[]): Project | undefined {
    return peek(() => this.project.apply(editsFor(this.project, this.knobs, positions)));
  }

  private async judge(project: Project, { index, start }: Watch): Promise<JudgedRows | undefined> {
    const judged = await resolveOrUndefined(project, (current) => judgeRows(current, index));
    return judged && judgesAll(start, judged) ? judged : undefined;
  }
}
