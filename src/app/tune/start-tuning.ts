import { summaryText, type TuneProgress, type TuneRequest } from "../../core/analysis/index.ts";
import { useLayout } from "../state/layout.ts";
import { dropProposal, propose } from "../state/proposal.ts";
import { requestJob } from "../state/workers/request-job.ts";
import { hasChangedSince, OUT_OF_DATE, useTuner } from "../state/tuner.ts";
import { problemsIn } from "../state/use-outcome.ts";
import { currentProject } from "../state/workspace.ts";
import { notify } from "../ui/notices.ts";

/** Searches in a worker, from the designer's own edits, and proposes what it finds. */
export async function startTuning(request: TuneRequest): Promise<void> {
  if (useTuner.getState().run?.status === "ended") dropProposal();
  const [stop, cancel] = [new AbortController(), new AbortController()];
  const show = (progress: TuneProgress | undefined) =>
    useTuner.setState({
      targets: request.targets,
      run: { status: "running", progress, stop, cancel },
    });
  show(undefined);
  const control = { signal: cancel.signal, stop: stop.signal, onProgress: show };
  const start = currentProject();
  try {
    const tuned = await requestJob(start, "tune", request, control);
    if (cancel.signal.aborted) return;
    if (tuned.edits.length > 0)
      propose({
        title: tuned.isReached ? "Tuned to targets" : "Tuned partway to targets",
        edits: tuned.edits,
      });
    useTuner.setState({ run: { status: "ended", tuned, start } });
    if (useLayout.getState().drawer !== "tune")
      notify(hasChangedSince(start, currentProject()) ? OUT_OF_DATE : summaryText(tuned));
  } catch (error) {
    if (!cancel.signal.aborted)
      useTuner.setState({ run: { status: "failed", problems: problemsIn(error) } });
  }
}
