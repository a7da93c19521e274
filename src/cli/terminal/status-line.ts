import { writeSync } from "node:fs";
import { Worker } from "node:worker_threads";
import { printable } from "./printable.ts";
import { drawStatus, type SharedStatus } from "./status-thread.ts";

/** The line is drawn this long after the start, or after the terminal last showed anything else. */
const DELAY_MS = 1000;

/**
 * One self-erasing line on standard error. A thread of its own draws it, since the timers that ora
 * and its kin rely on do not fire while the command computes.
 */
class StatusLine {
  private readonly shared: SharedStatus = {
    lock: new Int32Array(new SharedArrayBuffer(4)),
    isDrawn: new Int32Array(new SharedArrayBuffer(4)),
    notBefore: new Float64Array(new SharedArrayBuffer(8)).fill(performance.timeOrigin + DELAY_MS),
    startedAt: performance.timeOrigin,
  };
  private readonly thread: Worker;
  private readonly texts = { task: "", detail: "" };

  constructor() {
    const script = `const { workerData, parentPort } = require("node:worker_threads");
      (${drawStatus.toString()})(workerData, parentPort, require("node:fs").writeSync);`;
    this.thread = new Worker(script, { eval: true, execArgv: [], workerData: this.shared });
    // The command can do without its line.
    this.thread.on("error", () => {}).unref();
    for (const stream of [process.stdout, process.stderr]) this.makeWayFor(stream);
    process.on("exit", () => this.erase(Infinity));
  }

  set(part: "task" | "detail", text: string): void {
    if (this.texts[part] === text) return;
    this.texts[part] = text;
    const line = printable(Object.values(this.texts).filter(Boolean).join(": "));
    // A thread's bytes reach a Windows console in its code page, which is seldom UTF-8.
    this.thread.postMessage(process.platform === "win32" ? line.replace(/[^ -~]/gu, "?") : line);
  }

  /** Takes the line off the screen, and keeps it off until that time. */
  erase(until?: number): void {
    const { lock, isDrawn, notBefore } = this.shared;
    while (Atomics.compareExchange(lock, 0, 0, 1) !== 0) Atomics.wait(lock, 0, 1);
    try {
      if (until !== undefined) notBefore[0] = until;
      if (Atomics.exchange(isDrawn, 0, 0)) writeSync(2, "\r\x1b[K");
    } finally {
      Atomics.store(lock, 0, 0);
    }
  }

  /** Leaves the screen alone while waiting. */
  async pauseFor(wait: Promise<unknown>): Promise<void> {
    const { notBefore } = this.shared;
    const earlier = notBefore[0]!;
    notBefore[0] = Infinity;
    await wait.finally(() => notBefore[0] === Infinity && (notBefore[0] = earlier));
  }

  private makeWayFor(stream: NodeJS.WriteStream): void {
    let isFirst = true;
    // oxlint-disable-next-line typescript/unbound-method
    stream.write = new Proxy(stream.write, {
      apply: (write, self, args: [string | Uint8Array]) => {
        const [chunk] = args;
        // A pipe's reader may print at once. Erasing for each chunk would make the line flicker.
        if (stream.isTTY ? chunk.length > 0 : isFirst)
          this.erase(stream.isTTY ? Infinity : undefined);
        isFirst = false;
        const result: unknown = Reflect.apply(write, self, args);
        // Drawing would erase a line of output that is not finished.
        const endsLine = chunk.at(-1) === "\n" || chunk.at(-1) === "\n".charCodeAt(0);
        if (stream.isTTY && endsLine) this.erase(Date.now() + DELAY_MS);
        return result;
      },
    });
  }
}

/** There is one terminal to a process. It stays undefined unless standard error is that terminal. */
let line: StatusLine | undefined;

/** Only whole percentages are shown, so most reports change nothing and cost next to nothing. */
function withShare(text: string, share: number | undefined): string {
  return share === undefined ? text : `${text}, ${Math.floor(share * 100)}%`;
}

/** Says what the command is doing and, from 0 to 1, how far it is. */
export function showStatus(task: string, share?: number): void {
  if (!line && process.stderr.isTTY && process.env["TERM"] !== "dumb") line = new StatusLine();
  line?.set("task", withShare(task, share));
}

/** Says which part of that task is in hand. An empty text takes it away. */
export function showDetail(detail: string, share?: number): void {
  line?.set("detail", withShare(detail, share));
}

/** For the end of a command. */
export function endStatus(): void {
  line?.set("task", "");
  line?.erase(Infinity);
}

/** Waits for whatever reads the output, which may be a pager that has the screen. */
export function waitForReader(drained: Promise<unknown>): Promise<unknown> {
  return line?.pauseFor(drained) ?? drained;
}
