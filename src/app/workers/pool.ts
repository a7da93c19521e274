import { type Remote, wrap } from "comlink";
import type { Project } from "../../core/project/project.ts";
import { type StoredEdit, storeEdits } from "../../core/project/stored-edit.ts";
import { Hasher } from "../../core/random/hash.ts";
import type { Tasks } from "./worker.ts";

export const POOL_SIZE = Math.min(8, Math.max(1, navigator.hardwareConcurrency));
/** The saved, edited and proposed projects and a trial may all be taking turns on one worker. */
const VERSIONS_KEPT = 4;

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
  hasCrashed = false;
  private readonly tasks: Remote<Tasks>;
  private readonly crashed: Promise<never>;
  private files: Project["files"] = new Map();
  /** The versions that it holds, the latest used last. */
  private ids: readonly string[] = [];

  constructor() {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    this.tasks = wrap<Tasks>(worker);
    this.crashed = new Promise((_, reject) => {
      worker.addEventListener("error", () => {
        this.hasCrashed = true;
        worker.terminate();
        reject(new Error("a worker could not be started"));
      });
    });
  }

  async run<Value>(version: Version, task: Task<Value>): Promise<Value> {
    return Promise.race([this.crashed, this.show(version).then(() => task(this.tasks))]);
  }

  /** Sends each file once, and after that only edits. */
  private async show({ files, edits, id }: Version): Promise<void> {
    if (files !== this.files) {
      const fresh = [...files.values()].filter(
        (file) => !file.bytes || file.bytes !== this.files.get(file.path)?.bytes,
      );
      await this.tasks.setFiles([...files.keys()], fresh);
      [this.files, this.ids] = [files, []];
    }
    const kept = this.ids.filter((other) => other !== id).slice(1 - VERSIONS_KEPT);
    if (!this.ids.includes(id)) await this.tasks.addVersion(id, edits, kept);
    this.ids = [...kept, id];
  }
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
      turn.take(idle.pop() ?? new Member());
    }
  }

  return async <Value>(
    version: Version,
    task: Task<Value>,
    canWait = () => false,
  ): Promise<Value> => {
    const member = await new Promise<Member>((take) => {
      waiting.add({ take, canWait });
      dispatch();
    });
    try {
      return await member.run(version, task);
    } finally {
      if (!member.hasCrashed) idle.push(member);
      busy--;
      dispatch();
    }
  };
}

/** For short tasks. */
export const onWorker = crewOf(POOL_SIZE);

/** For analyses, which wait for short tasks and so may not take their workers: tuning, impact, ranking, a sweep. */
export const onAnalyst = crewOf(4);
