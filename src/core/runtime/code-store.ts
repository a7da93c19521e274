import type { Code, CodeDeclaration, CodeHost } from "../model/index.ts";
import { codeModelNamed, inputQuery, type JobQueue, Pending } from "../project/index.ts";
import { fail, Failure, sameJson } from "../table/index.ts";

const NO_HOST: CodeHost = {
  load: async (name) => fail({ config: ["models", name] }, "a project's own code is not run here."),
};

interface LoadedCode {
  readonly declaration: CodeDeclaration;
  readonly code: Code | Failure;
}

/** Holds each model's code as its host last gave it, and follows its changes. */
export class CodeStore {
  /** Rises whenever some code has been replaced. */
  version = 0;
  private readonly host: CodeHost;
  private readonly jobs: JobQueue;
  private readonly entries = new Map<string, LoadedCode & { readonly name: string }>();
  private changes = 0;
  private unwatch: (() => void) | undefined;

  constructor(host: CodeHost | undefined, jobs: JobQueue) {
    this.host = host ?? NO_HOST;
    this.jobs = jobs;
  }

  /** Throws `Pending` until the host has answered, and then its `Failure` if it refused. */
  readonly read = inputQuery((project, model: string): Code => {
    const { name, code: declaration } = codeModelNamed(project, model);
    const key = `code ${JSON.stringify([name, declaration])}`;
    const { code } = this.entries.get(key) ?? {};
    if (code instanceof Failure) throw code;
    if (code) return code;
    const run = async () => {
      this.unwatch ??= this.host.watch?.(() => void this.reload());
      this.entries.set(key, { name, declaration, code: await this.load(name, declaration) });
    };
    throw new Pending({ key, label: `Loading the ${name} model…`, run });
  });

  /** Asks the host for all its code again. The old code serves until the new has come. */
  async reload(): Promise<void> {
    this.changes++;
    const { version } = this;
    const loads = [...this.entries].map(async ([key, entry]) => {
      // Code that cannot be had is asked for by its next reader, who hears why.
      const code = await this.load(entry.name, entry.declaration).catch(() => undefined);
      if (code && isSame(code, this.entries.get(key)?.code)) return;
      if (code) this.entries.set(key, { ...entry, code });
      else this.entries.delete(key);
      this.version++;
    });
    await Promise.all(loads);
    // The end of a job has every view read again.
    const announcement = { key: `code ${this.version}`, label: "", run: async () => {} };
    if (version !== this.version) await this.jobs.wait(announcement);
  }

  close(): void {
    this.unwatch?.();
    this.host.close?.();
  }

  /** Starts again if the code changed meanwhile, so that a slow load never outlasts a later one. */
  private async load(name: string, declaration: CodeDeclaration): Promise<Code | Failure> {
    const { changes } = this;
    const code = await this.host.load(name, declaration).catch((error: unknown) => {
      if (error instanceof Failure) return error;
      throw error;
    });
    return changes === this.changes ? code : this.load(name, declaration);
  }
}

function isSame(one: Code | Failure, other: Code | Failure | undefined): boolean {
  const contentOf = (code: typeof other) => (code instanceof Failure ? code.problems : code?.stamp);
  return sameJson(contentOf(one), contentOf(other));
}
