import { useParameter } from "../../state/address.ts";
import { useStable } from "../../ui/hooks/use-stable.ts";
import { FanCard } from "./fan-card.tsx";
import { ManyRuns } from "./many-runs.tsx";
import type { Setup } from "./setup.ts";

const RUN_COUNTS = [1000, 10_000, 100_000];
const USUAL_RUNS = 10_000;

/** A simulation's results, and how its values go from step to step. */
export function ResultsMode(setup: Setup) {
  const { project, model } = setup;
  return (
    <ManyRuns
      {...setup}
      counts={RUN_COUNTS}
      usual={USUAL_RUNS}
      isExact={useParameter("exact") === "on"}
      tests={useStable([...project.prepare(model).tests])}
      moreCards={(answered) => model.definition.step && <FanCard {...answered} />}
    />
  );
}
