import type { BatchRows } from "../../model/index.ts";
import type { ProjectFile } from "../folder/index.ts";

/** How far a job has come. */
export interface BatchProgress {
  /** From 0 to 1. */
  readonly share: number;
  /** What a batch has so far. */
  readonly rows?: BatchRows;
}

export interface JobControl {
  /** Aborted once nobody is waiting for the job. */
  readonly signal: AbortSignal;
  /** Holds while only background work is waiting for it. */
  readonly isBackground: () => boolean;
  readonly onProgress: (progress: BatchProgress) => void;
}

/** Work that must be done before a result can be had: reading files, or running a model. */
export interface Job {
  /** Jobs with the same key are done once. */
  readonly key: string;
  /** What a designer is told meanwhile. */
  readonly label: string;
  /** The files that it reads, if that is its work. */
  readonly files?: readonly ProjectFile[];
  /** It is a read that was too large for this thread, which a worker does in its place. */
  readonly isOffloaded?: boolean;
  run(control: JobControl): Promise<unknown>;
}

export interface WaitOptions {
  /** Ends the wait. The job is cancelled if nobody else is waiting for it. */
  readonly signal?: AbortSignal | undefined;
  /** Lets other jobs have the workers first. */
  readonly isBackground?: boolean;
  /** The result is of no use to the views, so they need not read again. */
  readonly isPrivate?: boolean;
}

/** One of the tasks that a runtime's workers were given, and what is asked of it. */
export interface TaskCall {
  readonly name: string;
  readonly request: unknown;
}

export interface TaskControl<Progress> {
  /** Cancels the task, and nothing comes of it. */
  readonly signal: AbortSignal;
  /** Asks for its best so far. */
  readonly stop?: AbortSignal;
  onProgress(this: void, progress: Progress): void;
}

/** Both kinds of result mean that a job has ended, so a pending read may now succeed. */
export type JobListener = (event: "progress" | "result" | "private result") => void;

/** The work that is under way. A job is shared by all who wait for it, and ends when none do. */
export interface JobQueue {
  /** Rejects if the wait is aborted or the job breaks down. The next wait then starts it afresh. */
  wait(job: Job, options?: WaitOptions): Promise<void>;
  progressOf(job: Job): BatchProgress | undefined;
  /** Returns the way to unsubscribe. */
  readonly subscribe: (listener: JobListener) => () => void;
}
