import { useCallback, useEffect, useMemo } from "react";
import type { Inputs, Model, Prepared, Run } from "../../core/model/index.ts";
import { inputsFor, type Project } from "../../core/project/index.ts";
import { blamingAddress } from "../../core/share/index.ts";
import { memoize } from "../../core/table/index.ts";
import { navigate, useAddress, useParameter } from "../state/address.ts";
import { useBeforeAndAfter, useOutcome } from "../state/use-outcome.ts";

const FIRST_SEED = "42";

/** The address's seed. Showing a seed puts it there, so that a copied address names it. */
export function useSeed(): string {
  const seed = useParameter("seed");
  useEffect(() => {
    if (seed === undefined) navigate({ seed: FIRST_SEED }, { replace: true });
  }, [seed]);
  return seed ?? FIRST_SEED;
}

/** A stable way to read the address's inputs for a model from any project. */
export function useInputReader(model: Model): (project: Project) => Inputs {
  const query = useAddress((address) =>
    new URLSearchParams(model.inputs.map(({ name }) => [name, address[name] ?? ""])).toString(),
  );
  return useCallback(
    (project) =>
      blamingAddress(() =>
        inputsFor(project, model, Object.fromEntries(new URLSearchParams(query))),
      ),
    [model, query],
  );
}

/** The address's inputs, checked and with their defaults. */
export function useInputs(project: Project, model: Model) {
  return useOutcome(project, useInputReader(model));
}

/** A slot for the last run that was made with these rules. */
const lastRunOf = memoize<Prepared, { key?: string; run?: Run }>(() => ({}));

/** Gives the same object until the rules, inputs or seed change, so a drawing of it can be kept. */
function runOnce<Result extends Run>(
  prepared: Prepared<Result>,
  inputs: Inputs,
  seed: string,
): Result;
function runOnce(prepared: Prepared<Run>, inputs: Inputs, seed: string): Run {
  const key = JSON.stringify([inputs, seed]);
  const last = lastRunOf(prepared);
  if (last.key !== key || !last.run) last.run = prepared.with(inputs)(seed);
  last.key = key;
  return last.run;
}

/**
 * Runs a model on the address's seed and inputs. `saved` is the same run on the saved files, and
 * is there only when edits have changed the model's rules.
 */
export function useRun<Result extends Run>(project: Project, model: Model<Prepared<Result>>) {
  const seed = useSeed();
  const readInputs = useInputReader(model);
  const read = useCallback(
    (current: Project) => runOnce(current.prepare(model), readInputs(current), seed),
    [model, readInputs, seed],
  );
  const { edited, saved } = useBeforeAndAfter(project, read);
  return useMemo(
    () => ({
      seed,
      edited,
      saved: edited.status === "ready" && edited.value === saved ? undefined : saved,
    }),
    [seed, edited, saved],
  );
}
