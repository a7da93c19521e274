import { fail, Failure, type Place, type Problem, valueAt, valueText } from "../../table/index.ts";
import { inputReader } from "../declared-inputs.ts";
import type { Inputs, Prepared, Run } from "../model.ts";
import type { RuleSource } from "../rule-source.ts";
import { runColumns } from "../run-columns.ts";
import { BadAnswer } from "./answer-parts.ts";
import { type Answer, detailsOf, readAnswer } from "./answer.ts";
import type { CodeRequest, Reply } from "../code-host.ts";
import { codeRun, differenceOf } from "./code-run.ts";
import type { CodeDeclaration } from "../code-schema.ts";

/** How many of the first seeds to be run are run again, to see that they give the same. */
const SEEDS_REPEATED = 4;
/** Code that has timed out this often, and in most of its runs, is not waited for again. */
const MOST_TIMEOUTS = 2;
/** How much of the end of its log a problem shows. */
const [LOG_LINES, LOG_CHARACTERS] = [8, 800];

type Request = Omit<CodeRequest, "data">;
type Outcome = { readonly answer: Answer; readonly log: string | undefined } | Problem;

export interface PreparedCode extends Prepared<Promise<Run>> {
  /** The answer for the default inputs, made twice. Throws a `Failure` if the two differ. */
  probe(seed: string, signal: AbortSignal): Promise<Answer | Problem>;
}

export function prepareCode(
  name: string,
  declaration: CodeDeclaration,
  rules: RuleSource,
): PreparedCode {
  const at = (...path: (string | number)[]): Place => ({ config: ["models", name, ...path] });
  const readInputs = inputsReader(declaration, rules, at);
  declaration.tables?.forEach((table, index) => rules.readAll(table, at("tables", index)));
  const { code, data } = rules.code(name);

  let [made, timeouts] = [0, 0];

  /** A host may stop at a run that times out, and is then asked for the rest. */
  async function runEach({ seeds, ...request }: Request, signal: AbortSignal) {
    const outcomes: Outcome[] = [];
    while (outcomes.length < seeds.length) {
      const left = seeds.slice(outcomes.length);
      for (const reply of await code.run({ ...request, seeds: left, data }, signal)) {
        const outcome = outcomeOf(reply, seeds[outcomes.length]!, at());
        outcomes.push(outcome);
        made++;
        if (!("place" in outcome && "error" in reply && reply.timedOut)) continue;
        if (++timeouts >= MOST_TIMEOUTS && 2 * timeouts > made) throw new Failure([outcome]);
      }
    }
    return outcomes;
  }

  /** Runs the first `repeats` seeds again after the others. */
  async function run(request: Request, repeats: number, signal: AbortSignal) {
    const outcomes = await runEach(request, signal);
    const repeated = outcomes.slice(0, repeats).flatMap((first, index) => {
      return "answer" in first ? [{ first: first.answer, seed: request.seeds[index]! }] : [];
    });
    const again = await runEach({ ...request, seeds: repeated.map(({ seed }) => seed) }, signal);
    repeated.forEach(({ first, seed }, index) => expectSame(first, again[index]!, seed, at()));
    return outcomes;
  }

  function runner(given: Inputs) {
    const inputs = readInputs(given);
    return async (seed: string, signal = new AbortController().signal) => {
      const outcome = (await run({ inputs, seeds: [seed], wanted: "all" }, 0, signal))[0]!;
      if ("place" in outcome) throw new Failure([outcome]);
      return codeRun(seed, outcome.answer, outcome.log);
    };
  }

  let repeatsLeft = SEEDS_REPEATED;
  return {
    parallel: code.parallel,
    batch(given) {
      const inputs = readInputs(given);
      return async ({ seeds, details, measures, signal }) => {
        const repeats = Math.min(repeatsLeft, seeds.length);
        repeatsLeft -= repeats;
        const wanted = details === undefined ? "metrics" : { details };
        const outcomes = await run({ inputs, seeds, wanted }, repeats, signal);
        return runColumns(outcomes, measures, (outcome) => {
          if ("place" in outcome) return outcome;
          return details === undefined
            ? [outcome.answer.metrics]
            : detailsOf(outcome.answer, details);
        });
      };
    },
    with: runner,
    *withEach(inputs, seeds) {
      const runSeed = runner(inputs);
      const ahead: Promise<Run>[] = [];
      for (const seed of seeds) {
        ahead.push(runSeed(seed));
        // Its reader hears of a failure when its turn comes.
        ahead.at(-1)!.catch(() => {});
        if (ahead.length > code.parallel) yield ahead.shift()!;
      }
      yield* ahead;
    },
    async probe(seed, signal) {
      const request = { inputs: readInputs({}), seeds: [seed], wanted: "all" } as const;
      const outcome = (await run(request, 1, signal))[0]!;
      return "place" in outcome ? outcome : outcome.answer;
    },
  };
}

/** Gives inputs as code gets them. A row is its key, which is a number if its record's is. */
function inputsReader(
  { inputs = {} }: CodeDeclaration,
  rules: RuleSource,
  at: (...path: string[]) => Place,
): (given: Inputs) => Inputs {
  const readers = Object.entries(inputs).map(([name, kind]) => {
    const place = at("inputs", name);
    const read = inputReader(place, kind, rules);
    const keys = typeof kind === "string" ? rules.keysOf(kind, place) : undefined;
    return (given: Inputs) => {
      const number = read(Object.hasOwn(given, name) ? given[name] : undefined);
      const value = keys ? valueAt(keys, number) : number;
      return [name, typeof value === "number" ? value : valueText(value)] as const;
    };
  });
  return (given) => Object.fromEntries(readers.map((read) => read(given)));
}

function outcomeOf(reply: Reply, seed: string, place: Place): Outcome {
  const problem = (cause: string): Problem => {
    const end = reply.log
      ?.trimEnd()
      .slice(-LOG_CHARACTERS)
      .split("\n")
      .slice(-LOG_LINES)
      .join("\n");
    const message = `with the seed ${seed}, ${cause}${end ? ` Its log ends:\n${end}` : ""}`;
    return { place, message, seed };
  };
  if ("error" in reply) return problem(reply.error);
  try {
    return { answer: readAnswer(reply.answer), log: reply.log };
  } catch (error) {
    if (error instanceof BadAnswer) return problem(error.message);
    throw error;
  }
}

function expectSame(first: Answer, again: Outcome, seed: string, place: Place): void {
  const part = "answer" in again ? differenceOf(first, again.answer) : "whether it fails";
  if (!part) return;
  fail(
    place,
    `the seed ${seed} gave two results, which differ in ${part}. Take all chance from the seed, read no clock, and keep nothing from one run to the next.`,
  );
}
