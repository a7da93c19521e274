import { type Remote, wrap } from "comlink";
import type { Project } from "../../core/project/project.ts";
import { storeEdits } from "../../core/project/stored-edit.ts";
import type { Tasks } from "./worker.ts";

export const POOL_SIZE = Math.min(8, Math.max(1, navigator.hardwareConcurrency));

/** A worker, and what it has been sent. */
class Member {
  readonly tasks: Remote<Tasks>;
  private readonly crashed: Promise<never>;
  private files: Project["files"] = new Map();
  private project: WeakRef<Project> | undefined;

  constructor() {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    this.tasks = wrap<Tasks>(worker);
    this.crashed = new Promise((_, reject) => {
      worker.addEventListener("error", () => reject(new Error("a worker could not be started")));
    });
  }

  async run<Value>(
    project: Project,
    task: (tasks: Remote<Tasks>) => Promise<Value>,
  ): Promise<Value> {
    return Promise.race([this.crashed, this.show(project).then(() => task(this.tasks))]);
  }

  /** Sends each file once, and after that only edits. */
  private async show(project: Project): Promise<void> {
    if (this.project?.deref() === project) return;
    const { files } = project.saved;
    if (files !== this.files) {
      const fresh = [...files.values()].filter(
        (file) => !file.bytes || file.bytes !== this.files.get(file.path)?.bytes,
      );
      await this.tasks.setFiles([...files.keys()], fresh);
      this.files = files;
    }
    await this.tasks.setEdits(storeEdits(project));
    this.project = new WeakRef(project);
  }
}

const idle: Member[] = [];
const waiting: ((member: Member) => void)[] = [];
let started = 0;

/** Runs a short task on the next free worker, which sees the same project. Callers take turns. */
export async function onWorker<Value>(
  project: Project,
  task: (tasks: Remote<Tasks>) => Promise<Value>,
): Promise<Value> {
  if (idle.length === 0 && started < POOL_SIZE) {
    started++;
    idle.push(new Member());
  }
  const member = idle.pop() ?? (await new Promise<Member>((resolve) => waiting.push(resolve)));
  try {
    return await member.run(project, task);
  } finally {
    const next = waiting.shift();
    if (next) next(member);
    else idle.push(member);
  }
}
