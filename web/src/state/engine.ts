// The engine runs in two workers. One answers quick calls, such as the status after each key press.
// The other runs jobs, which may take seconds and can be cancelled.

import { signal } from "@preact/signals";
import { type AskEngine, CancelledError, EngineThread } from "../engine/thread.ts";
import { reportError } from "./notices.ts";
import { language } from "./settings.ts";

const quickThread = new EngineThread();
let jobThread = new EngineThread();

/** Makes a quick call. Anything that may be slow belongs in `runJob`. */
export const askEngine: AskEngine = (call, request) =>
  quickThread.ask(call, request, language.peek());

export interface Job {
  /** Also the key in `Words` of the progress message. Advice comes unasked, and so shows none. */
  kind: "generating" | "opening" | "explaining" | "checking" | "advising";
  startedAt: number;
}

/** The job that is running. Only one runs at a time. */
export const currentJob = signal<Job | null>(null);

export function cancelJob(): void {
  if (jobThread.isBusy) jobThread.stop();
  currentJob.value = null;
}

/**
 * Cancels the current job and runs `task` as the new one. Once a job is cancelled, its `ask`
 * rejects with `CancelledError`, so the task stops before it changes any more state. Any other
 * error is shown as a notice. The returned promise never rejects.
 */
export async function runJob(
  kind: Job["kind"],
  task: (ask: AskEngine) => Promise<void>,
): Promise<void> {
  cancelJob();
  if (jobThread.isStopped) jobThread = new EngineThread();
  const job = { kind, startedAt: performance.now() };
  currentJob.value = job;
  try {
    await task(async (call, request) => {
      const answer = await jobThread.ask(call, request, language.peek());
      if (currentJob.peek() !== job) throw new CancelledError();
      return answer;
    });
  } catch (error) {
    if (!(error instanceof CancelledError)) reportError(error);
  } finally {
    if (currentJob.peek() === job) currentJob.value = null;
  }
}
