import { useMemo, useState } from "react";
import type { SimulationDeclaration } from "../../../core/model/index.ts";
import { peek } from "../../../core/project/index.ts";
import { useOutcome } from "../../state/use-outcome.ts";
import { useProject } from "../../state/workspace.ts";
import { useSettled } from "../../ui/hooks/use-settled.ts";
import { useStable } from "../../ui/hooks/use-stable.ts";
import type { SimulationDraft } from "./draft.ts";
import { type ExampleChoice, exampleOf } from "./example-run.ts";
import { type GivenInputs, underNewNames } from "./given-inputs.ts";
import { withSimulation } from "./simulation-edits.ts";

/** A draft is tried under a name that no simulation can be given, so that it disturbs none. */
const DRAFT = "(draft)";

export type Trial = ReturnType<typeof useExample>;

/** Runs a draft once, a moment behind the typing. */
export function useExample(
  typed: SimulationDeclaration,
  firstInputs: GivenInputs,
  renames: SimulationDraft["renames"] = [],
) {
  const current = useProject();
  const latest = useStable(typed);
  const declaration = useSettled(latest);
  const [chosen, setChosen] = useState<ExampleChoice>({ inputs: {}, seed: "1", step: 1 });
  const inputs = underNewNames({ ...firstInputs, ...chosen.inputs }, renames);
  const choice = useStable({ ...chosen, inputs });
  const outcome = useOutcome(current, exampleOf, DRAFT, declaration, choice);
  const project = useMemo(
    () => peek(() => withSimulation(current, DRAFT, declaration)) ?? current,
    [current, declaration],
  );
  const example = outcome.status === "ready" ? outcome.value : undefined;
  return {
    /** The project with the draft in it, under `name`. */
    project,
    name: DRAFT,
    outcome,
    example,
    /** The example is of an earlier version of the draft. */
    isBehind: declaration !== latest,
    choice,
    choose: (changed: Partial<ExampleChoice>) =>
      setChosen((old) => ({ ...old, ...changed, inputs: { ...old.inputs, ...changed.inputs } })),
  };
}
