import { type Remote, wrap } from "comlink";
import { fileChanges } from "../../core/analysis/file-changes.ts";
import type { Project } from "../../core/project/project.ts";
import { type StoredEdit, storeEdits } from "../../core/project/stored-edit.ts";
import { Hasher } from "../../core/random/hash.ts";
import type { Tasks } from "./worker.ts";

export const POOL_SIZE = Math.min(8, Math.max(1, navigator.hardwareConcurrency));
/** The saved, edited and proposed projects and a trial may all be taking turns on one worker. */
const VERSIONS_KEPT = 4;
/** How long a cancelled task has to notice. Ending its worker also loses all that the worker has cached. */
const GRACE_MS = 500;

/** A project as a worker makes it again. */
export interface Version {
  readonly files: Project["files"];
  readonly edits: readonly StoredEdit[];
  /** The same for the same edits. */
  readonly id: string;
}

const versions = new WeakMap<Project, Version>();

export function versionOf(project: Project): Version {
  const version = versions.get(project) ?? versionWith(project, storeEdits(project));
  versions.set(project, version);
  return version;
}

/** A project's saved files with other edits in place of its own. */
export function versionWith({ saved }: Project, edits: readonly StoredEdit[]): Version {
  return { files: saved.files, edits, id: new Hasher().text(JSON.stringify(edits)).hex() };
}

type Task<Value> = (tasks: Remote<Tasks>) => Promise<Value>;

/** A worker, and what it has been sent. */
class Member {
  isAlive = true;
  private readonly worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  private readonly tasks = wrap<Tasks>(this.worker);
  private abandon: ((reason: unknown) => void) | undefined;
  private files: Project["files"] = new Map();
  /** The versions that it holds, the latest used last. */
  private ids: readonly string[] = [];

  constructor() {
    this.worker.addEventListener("error", ({ message }) => {
      // A script that could not be fetched gives a plain event, with no message.
      const cause = message
        ? `a worker crashed (${message})`
        : "the workbench’s server could not be reached. Start it again";
      this.end(new Error(cause));
    });
  }

  run<Value>(version: Version, task: Task<Value>, signal?: AbortSignal): Promise<Value> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const hurry = () => (timer = setTimeout(() => this.end(signal?.reason), GRACE_MS));
    signal?.addEventListener("abort", hurry);
    return new Promise<Value>((resolve, reject) => {
      this.abandon = reject;
      this.show(version)
        .then(() => task(this.tasks))
        .then(resolve, reject);
    }).finally(() => {
      signal?.removeEventListener("abort", hurry);
      clearTimeout(timer);
    });
  }

  private end(reason: unknown): void {
    this.isAlive = false;
    this.worker.terminate();
    this.abandon?.(reason);
  }

  /** Sends each file once, and after that only edits. */
  private async show({ files, edits, id }: Version): Promise<void> {
    const changes = fileChanges(this.files, files);
    if (changes) {
      await this.tasks.takeFiles(changes);
      this.ids = [];
    }
    this.files = files;
    const kept = this.ids.filter((other) => other !== id).slice(1 - VERSIONS_KEPT);
    if (!this.ids.includes(id)) await this.tasks.addVersion(id, edits, kept);
    this.ids = [...kept, id];
  }
}

interface Terms {
  /** While this holds, other tasks go first. */
  readonly canWait?: (() => boolean) | undefined;
  /** Cancels the task, if need be by ending its worker. */
  readonly signal?: AbortSignal;
}

/**
 * Runs tasks on up to `size` workers, which are started as they are needed. Callers take turns.
 * Those that can wait go last, and leave one core free so that typing stays quick.
 */
function crewOf(size: number) {
  const idle: Member[] = [];
  const waiting = new Set<{ take: (member: Member) => void; canWait: () => boolean }>();
  let busy = 0;

  function dispatch(): void {
    while (busy < size) {
      const turns = [...waiting];
      const hasSpareCore = busy < Math.max(1, size - 1);
      const turn = turns.find(({ canWait }) => !canWait()) ?? (hasSpareCore && turns[0]);
      if (!turn) return;
      waiting.delete(turn);
      busy++;
      const member = idle.pop();
      turn.take(member?.isAlive ? member : new Member());
    }
  }

  return async <Value>(
    version: Version,
    task: Task<Value>,
    { canWait = () => false, signal }: Terms = {},
  ): Promise<Value> => {
    const member = await new Promise<Member>((take) => {
      waiting.add({ take, canWait });
      dispatch();
    });
    try {
      signal?.throwIfAborted();
      return await member.run(version, task, signal);
    } finally {
      idle.push(member);
      busy--;
      dispatch();
    }
  };
}

/** For short tasks. */
export const onWorker = crewOf(POOL_SIZE);

/** For analyses, which wait for short tasks and so may not take their workers: tuning, impact, ranking, a sweep. */
export const onAnalyst = crewOf(4);
