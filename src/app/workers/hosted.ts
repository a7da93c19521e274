import { releaseProxy } from "comlink";
import { type Resolver, resolverOf } from "../../core/analysis/impact/resolver.ts";
import type { Batch, BatchRows, Runs } from "../../core/project/batch.ts";
import { MemoryFolder } from "../../core/project/memory-folder.ts";
import type { Project } from "../../core/project/project.ts";
import { type StoredEdit, storeEdits } from "../../core/project/stored-edit.ts";
import { Failure, type Problem } from "../../core/table/problem.ts";

/** How long an analysis may go on before it hears whether it is still wanted. */
const CHECK_IN_MS = 80;

/** A `Failure` loses its class between threads, so it travels as its problems. */
export type Sent<Value> = { readonly value: Value } | { readonly problems: readonly Problem[] };

/** The page, as an analysis in a worker sees it. Every call is refused once the analysis is cancelled. */
export interface Host<Progress> {
  read(path: string): Promise<Uint8Array>;
  /** The saved and the edited project's runs are shared with the views. */
  run(version: "saved" | "edited" | readonly StoredEdit[], batch: Batch): Promise<Sent<BatchRows>>;
  /** Answers false to ask for the best so far. */
  tell(progress: Progress | undefined): Promise<boolean>;
  readonly [releaseProxy]?: () => void;
}

export type Analysis<Request, Progress, Value> = (
  project: Project,
  request: Request,
  resolver: Resolver,
  tell: (progress: Progress) => Promise<boolean>,
) => Promise<Value>;

export async function sent<Value>(work: Promise<Value>): Promise<Sent<Value>> {
  try {
    return { value: await work };
  } catch (error) {
    if (error instanceof Failure) return { problems: error.problems };
    throw error;
  }
}

export function received<Value>(result: Sent<Value>): Value {
  if ("problems" in result) throw new Failure(result.problems);
  return result.value;
}

/** Runs an analysis on this thread, while the page reads its files and the pool makes its runs. */
export async function hosted<Request, Progress, Value>(
  edited: Project,
  request: Request,
  analysis: Analysis<Request, Progress, Value>,
  host: Host<Progress>,
): Promise<Sent<Value>> {
  let [lastWord, goesOn] = [-Infinity, true];
  let latest: Progress | undefined;
  async function checkIn(isDue = performance.now() - lastWord > CHECK_IN_MS): Promise<boolean> {
    if (!isDue) return goesOn;
    goesOn = await host.tell(latest);
    [lastWord, latest] = [performance.now(), undefined];
    return goesOn;
  }

  async function run({ batch }: Runs, project: Project): Promise<BatchRows> {
    await checkIn(latest !== undefined);
    const isEdited = project.revisions === edited.revisions && project.config === edited.config;
    const version = project === project.saved ? "saved" : isEdited ? "edited" : storeEdits(project);
    return received(await host.run(version, batch));
  }
  const folder = Object.assign(new MemoryFolder({}), { read: (path: string) => host.read(path) });
  const resolve = resolverOf(folder, run);
  const resolver: Resolver = (project, read) => checkIn().then(() => resolve(project, read));
  const tell = (progress: Progress) => {
    latest = progress;
    return checkIn();
  };
  // A project that an earlier analysis found waiting would otherwise wait again.
  return sent(analysis(edited.renewed(), request, resolver, tell)).finally(() =>
    host[releaseProxy]?.(),
  );
}
