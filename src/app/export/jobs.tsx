import { create } from "zustand";
import type { TaskControl } from "../../core/project/index.ts";
import type { ExportProgress } from "../state/workers/tasks.ts";
import { Activity } from "../ui/activity.tsx";

/** The exports that are being made, by what stops each. */
const useJobs = create<ReadonlyMap<AbortController, ExportProgress>>(() => new Map());

/** Makes an export in a worker, and shows its progress. Gives undefined if it is stopped. */
export async function inWorker<Value>(
  label: string,
  task: (control: TaskControl<ExportProgress>) => Promise<Value>,
  stop = new AbortController(),
): Promise<Value | undefined> {
  const { signal } = stop;
  const onProgress = (stage: ExportProgress) =>
    useJobs.setState((jobs) => new Map(jobs).set(stop, stage), true);
  onProgress({ label });
  try {
    const value = await task({ signal, onProgress });
    return signal.aborted ? undefined : value;
  } catch (error) {
    if (signal.aborted) return undefined;
    throw error;
  } finally {
    useJobs.setState((jobs) => new Map([...jobs].filter(([other]) => other !== stop)), true);
  }
}

/** The latest export that is being made, if there is one. */
export function ExportActivity() {
  const latest = [...useJobs()].at(-1);
  return latest && <Activity {...latest[1]} onStop={() => latest[0].abort()} />;
}
