import {
  DEFAULT_MAX_STEPS,
  type Inputs,
  linesOf,
  type SimulationDeclaration,
  type TracedLine,
} from "../../../core/model/index.ts";
import { inputsFor, type Project, simulationNamed } from "../../../core/project/index.ts";
import { Failure, orFailure, type Problem, sameJson } from "../../../core/table/index.ts";
import { fittingInputs, type GivenInputs } from "./given-inputs.ts";
import { withSimulation } from "./simulation-edits.ts";

/** The example runs on the page, between keys, so it may not take long. */
export const EXAMPLE_STEPS = 10_000;

/** Which run to show, and which of its steps. */
export interface ExampleChoice {
  readonly inputs: GivenInputs;
  readonly seed: string;
  readonly step: number;
}

export interface Example {
  /** Mistakes in its lines, which stop it from being applied. */
  readonly mistakes: readonly Problem[];
  /** An error that this one run met. */
  readonly errors: readonly Problem[];
  readonly inputs: Inputs;
  /** The lines of the start, of `step` and of the end, as far as they could be worked out. */
  readonly lines: readonly TracedLine[];
  readonly step: number;
  readonly stepCount: number;
  /** `cut` is for a run that is too long to be an example. */
  readonly ending: "ended" | "stalled" | "cut" | "broken";
  /** The same run's lines with another step. */
  readonly linesAt: (step: number) => readonly TracedLine[];
}

/** Where in a simulation a problem lies, such as `["step", "blow"]`. */
export const pathOf = ({ place }: Problem) => ("config" in place ? place.config.slice(2, 4) : []);

/** Only the lines that run before the first mistake. Their values are what they would be without it. */
function beforeMistakes(declaration: SimulationDeclaration, mistakes: readonly Problem[]) {
  const lines = linesOf(declaration).filter(({ section }) => section !== "until");
  const isWrong = (path: readonly string[]) =>
    mistakes.some((each) => sameJson(pathOf(each), path));
  const first = lines.findIndex(({ path }) => isWrong(path));
  const wrong = lines[first]?.section;
  const isEnded = wrong === "results" && !isWrong(["until"]);
  const kept = lines.slice(0, first < 0 ? undefined : first);
  const part = (name: string) =>
    Object.fromEntries(
      kept.flatMap((line) => (line.section === name ? [[line.name, line.source]] : [])),
    );
  const valid = { ...declaration, start: part("start"), step: part("step") };
  if (isEnded) return { ...valid, results: part("results") };
  return { ...valid, until: undefined, maxSteps: wrong === "start" ? 0 : 1, results: {} };
}

/** One run of a simulation that may be far from finished. */
export function exampleOf(
  project: Project,
  name: string,
  declaration: SimulationDeclaration,
  choice: ExampleChoice,
): Example {
  const prepare = (version: SimulationDeclaration) => {
    const maxSteps = Math.min(version.maxSteps ?? DEFAULT_MAX_STEPS, EXAMPLE_STEPS);
    const trial = withSimulation(project, name, { ...version, maxSteps });
    return orFailure(() => ({ trial, rules: trial.prepare(simulationNamed(trial, name)) }));
  };
  const whole = prepare(declaration);
  const mistakes = whole instanceof Failure ? whole.problems : [];
  const ready = whole instanceof Failure ? prepare(beforeMistakes(declaration, mistakes)) : whole;
  if (ready instanceof Failure)
    return {
      mistakes,
      errors: [],
      inputs: {},
      lines: [],
      step: 0,
      stepCount: 0,
      ending: "broken",
      linesAt: () => [],
    };

  const given = fittingInputs(ready.trial, name, choice.inputs);
  const inputs = inputsFor(ready.trial, simulationNamed(ready.trial, name), given);
  const trace = (step: number) => ready.rules.trace(inputs, choice.seed, step);
  const asked = trace(choice.step);
  const { failure } = asked;
  // The step that went wrong is not counted as taken, and is the one to look at.
  const stepCount = asked.stepCount + Number(failure?.problems.map(pathOf)[0]?.[0] === "step");
  const step = Math.min(choice.step, stepCount);
  const { lines } = step === choice.step ? asked : trace(step);
  const { maxSteps = DEFAULT_MAX_STEPS, until } = declaration;
  const isAtLimit = stepCount === Math.min(maxSteps, EXAMPLE_STEPS);
  const isUnfinished =
    isAtLimit && !trace(stepCount).lines.some((line) => line.section === "until" && line.value);
  const isCut = isUnfinished && maxSteps > EXAMPLE_STEPS;
  return {
    mistakes,
    errors: failure?.problems ?? [],
    inputs,
    lines: isCut ? lines.filter(({ section }) => section !== "results") : lines,
    step,
    stepCount,
    ending:
      failure || mistakes.length > 0
        ? "broken"
        : isCut
          ? "cut"
          : isUnfinished && until
            ? "stalled"
            : "ended",
    linesAt: (other) => trace(other).lines,
  };
}
