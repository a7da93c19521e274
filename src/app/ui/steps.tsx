import { useEffect, useMemo, useState } from "react";
import { create } from "zustand";
import type { Steps } from "../../core/table/index.ts";
import { Button } from "./button.tsx";
import {
  closeDialog,
  closingOf,
  Dialog,
  isDialogOpen,
  openDialog,
  withdrawDialog,
} from "./dialog.tsx";
import { ProgressBar } from "./message.tsx";
import { notify } from "./notices.ts";

const SLICE_MS = 25;

/** Takes steps for a short while, and gives the last. What follows a 1 gets a slice of its own. */
function takeSlice<Progress, Value>(steps: Iterator<Progress, Value>) {
  const end = performance.now() + SLICE_MS;
  let step = steps.next();
  while (!step.done && step.value !== 1 && performance.now() < end) step = steps.next();
  return step;
}

/**
 * Does work for a view, and gives its latest step. The first is taken at once, and is the last
 * unless the work is long. It starts again whenever `start` is another function.
 */
export function useSteps<Progress, Value>(start: () => Iterator<Progress, Value>) {
  const work = useMemo(() => {
    const steps = start();
    return { steps, first: steps.next() };
  }, [start]);
  const [latest, setLatest] = useState<{ work: object; step: typeof work.first }>();
  const step = latest?.work === work ? latest.step : work.first;
  useEffect(() => {
    if (step.done) return undefined;
    const timer = setTimeout(() => setLatest({ work, step: takeSlice(work.steps) }));
    return () => clearTimeout(timer);
  }, [work, step]);
  return step;
}

const useShare = create<number | undefined>(() => 0);

function Progress({ label }: { readonly label: string }) {
  return (
    <Dialog
      title={`${label}…`}
      width={320}
      isLate
      actions={<Button onClick={closeDialog}>Stop</Button>}
    >
      <ProgressBar label={label} share={useShare()} />
    </Dialog>
  );
}

/**
 * Does work at once if it never yields, and gives its result. Otherwise it goes on in slices, behind
 * a dialog that shows how far it has come, and closing that dialog drops it.
 */
export function runSteps<Value>(label: string, steps: Steps<Value>): Value | undefined {
  const first = steps.next();
  if (first.done) return first.value;
  void finishBehindDialog(label, steps, first.value).then(
    (result) => result === "stopped" && notify(`${label} was stopped, and changed nothing.`),
  );
  return undefined;
}

/**
 * As `runSteps`, for a caller that needs the result of long work too. A dialog that is open may hold
 * what the designer has typed, so it stays, and the work goes on behind it.
 */
export async function awaitSteps<Value>(label: string, steps: Steps<Value>) {
  const first = steps.next();
  if (first.done) return first.value;
  return await (isDialogOpen(null)
    ? finishBehindDialog(label, steps, first.value)
    : finishInSlices(steps));
}

async function finishBehindDialog<Value>(label: string, steps: Steps<Value>, share: number) {
  const dialog = <Progress label={label} />;
  useShare.setState(share, true);
  openDialog(dialog);
  try {
    return await finishInSlices(steps, () => isDialogOpen(dialog));
  } finally {
    withdrawDialog(dialog);
  }
}

async function finishInSlices<Value>(steps: Steps<Value>, isWanted = () => true) {
  for (;;) {
    await new Promise((resume) => setTimeout(resume));
    if (!isWanted()) return "stopped";
    const step = takeSlice(steps);
    if (step.done) return step.value;
    useShare.setState(step.value, true);
  }
}

/** As `runSteps`, for work that cannot tell how far it has come. Gives "stopped" if it was. */
export async function awaitWork<Value>(label: string, work: (stop: AbortSignal) => Promise<Value>) {
  const dialog = <Progress label={label} />;
  useShare.setState(undefined, true);
  openDialog(dialog);
  const stop = closingOf(dialog);
  const stopped = new Promise<"stopped">((give) =>
    stop.addEventListener("abort", () => give("stopped")),
  );
  try {
    return await Promise.race([stopped, work(stop)]);
  } finally {
    withdrawDialog(dialog);
  }
}
