import { useEffect, useState } from "react";
import type { Project, TaskControl } from "../../core/project/index.ts";
import type { Problem } from "../../core/table/index.ts";
import { problemsIn } from "./use-outcome.ts";
import { isSameEdition } from "./same-edition.ts";

/** A drag or a burst of typing starts one analysis, at its end. */
const SETTLE_MS = 200;

export type Work<Value> = (project: Project, control: TaskControl<Value>) => Promise<Value>;

function useProjectUntilEdited(project: Project): Project {
  const [edition, setEdition] = useState(project);
  const isSame = isSameEdition(edition, project);
  if (!isSame) setEdition(project);
  return isSame ? edition : project;
}

/**
 * Does work that reports as it goes, and begins again when the project or `work` changes. Until new
 * work reports, `value` is what the last gave. `stop` keeps what there is until the next edit.
 */
export function useAnalysis<Value>(latest: Project, work: Work<Value>) {
  const project = useProjectUntilEdited(latest);
  const [value, setValue] = useState<Value>();
  const [ended, setEnded] = useState<{
    project: Project;
    work: unknown;
    problems?: readonly Problem[];
    isStopped?: boolean;
  }>();
  const isRunning = ended?.project !== project || ended.work !== work;

  useEffect(() => {
    if (!isRunning) return undefined;
    const cancel = new AbortController();
    const { signal } = cancel;
    async function run(): Promise<void> {
      try {
        const result = await work(project, { signal, onProgress: setValue });
        if (signal.aborted) return;
        setValue(result);
        setEnded({ project, work });
      } catch (error) {
        if (!signal.aborted) setEnded({ project, work, problems: problemsIn(error) });
      }
    }
    const timer = setTimeout(() => void run(), SETTLE_MS);
    return () => {
      clearTimeout(timer);
      cancel.abort();
    };
  }, [project, work, isRunning]);

  const problems = isRunning ? undefined : ended.problems;
  return {
    value,
    problems,
    isRunning,
    isStopped: !isRunning && Boolean(ended.isStopped),
    stop: () => setEnded({ project, work, isStopped: true }),
    restart: () => setEnded(undefined),
  };
}
