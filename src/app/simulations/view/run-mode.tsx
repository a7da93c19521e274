import { useCallback, useMemo, useState } from "react";
import { formatCount } from "../../../core/text/index.ts";
import { MetricList } from "../../preview/metric-list.tsx";
import { SeedControl } from "../../preview/seed-control.tsx";
import { Transport, usePlayback } from "../../preview/transport.tsx";
import { RunWarning } from "../../preview/troubled-runs.tsx";
import { useSeed } from "../../preview/use-model.ts";
import { ProblemList } from "../../results/problem-list.tsx";
import { navigate, useParameter } from "../../state/address.ts";
import { Button } from "../../ui/button.tsx";
import { Loading, Message } from "../../ui/message.tsx";
import type { RunTrace, Setup } from "./setup.ts";
import { StepLines } from "./step-lines.tsx";
import { StepTable } from "./step-table.tsx";
import { useReplay } from "./use-replay.ts";
import styles from "./run.module.css";

const PAUSE_MS = 600;
/** Explaining a step repeats the run in the page. A longer one than this waits to be asked. */
const LONG_RUN = 5000;

/** One run: its results, a row for each step, and how each value of the chosen step came about. */
export function RunMode(setup: Setup) {
  const { model } = setup;
  const seed = useSeed();
  const replay = useReplay(setup, seed);
  const { edited, saved, rows, problems, isStale } = replay;
  const troubles = model.metrics.filter(({ name, problem }) => problem && edited?.[name]);
  return (
    <div className={styles.run} aria-busy={isStale}>
      <div className={styles.head}>
        <SeedControl model={model} />
        {edited && (
          <MetricList
            measures={model.metrics.filter(({ problem }) => !problem)}
            edited={edited}
            saved={saved}
          />
        )}
      </div>
      {problems && <ProblemList problems={problems} />}
      {troubles.map(({ name, problem }) => (
        <RunWarning key={name} subject="This run" problem={problem!} />
      ))}
      {rows || !replay.hasEnded ? (
        <Steps {...setup} seed={seed} replay={replay} />
      ) : (
        !problems && <Loading title="Rolling…" />
      )}
    </div>
  );
}

/** The section of the line at which a run went wrong. */
function sectionAtFault(trace: RunTrace | undefined) {
  const place = trace?.failure?.problems[0]?.place;
  return place && "config" in place ? place.config[2] : undefined;
}

interface StepsProps extends Setup {
  readonly seed: string;
  readonly replay: ReturnType<typeof useReplay>;
}

function Steps({ project, model, inputs, seed, replay: { rows, isStale } }: StepsProps) {
  const prepared = project.prepare(model);
  const traceAt = useCallback(
    (step: number) => prepared.trace(inputs, seed, step),
    [prepared, inputs, seed],
  );
  // A run that went wrong has no rows to count.
  const broken = useMemo(() => (rows ? undefined : traceAt(0)), [rows, traceAt]);
  const stepCount = rows?.runOfRow.length ?? broken?.stepCount ?? 0;
  const fault = sectionAtFault(broken);
  // The start is position 0 and the end comes last, unless the run never got there.
  const last = stepCount + (fault === "start" || fault === "until" ? 0 : 1);
  const asked = Number(useParameter("step") ?? (broken ? last : Math.min(1, stepCount)));
  const playback = usePlayback(last + 1, () => PAUSE_MS, [
    Number.isInteger(asked) && asked >= 0 ? asked : 0,
    (step) => navigate({ step: String(step) }, { sliding: true }),
  ]);
  const { index, goTo } = playback;
  const part = index === 0 ? "start" : index > stepCount && fault !== "step" ? "results" : "step";
  const step = part === "results" ? stepCount : index;

  const [opened, setOpened] = useState<string>();
  const [stepToExplain, setStepToExplain] = useState<number>();
  const isTraced = stepCount <= LONG_RUN || broken !== undefined || stepToExplain === step;
  const [shown, setShown] = useState<{ traceAt: typeof traceAt; step: number; trace: RunTrace }>();
  // Until the rows have come, there is no telling how long the run is.
  if (isTraced && !isStale && (shown?.traceAt !== traceAt || shown.step !== step))
    setShown({ traceAt, step, trace: traceAt(step) });
  const lines = shown?.trace.lines ?? [];
  const count = formatCount(Math.max(step, stepCount));

  return (
    <>
      {rows && stepCount > 0 && (
        <StepTable
          rows={rows}
          start={shown?.traceAt === traceAt || isStale ? lines : []}
          chosen={index}
          onChoose={(chosen, name) => {
            goTo(chosen);
            setOpened(name);
          }}
        />
      )}
      <Transport
        playback={playback}
        label="Step"
        text={{ start: "Start", step: `${formatCount(step)} of ${count}`, results: "End" }[part]}
      />
      {isTraced && shown ? (
        <StepLines
          {...{ project, part, opened, lines }}
          traceAt={shown.traceAt}
          onOpen={setOpened}
        />
      ) : (
        !isStale && (
          <Message title="This run is long, so explaining a step takes a while">
            <Button onClick={() => setStepToExplain(step)}>Explain this step</Button>
          </Message>
        )
      )}
    </>
  );
}
