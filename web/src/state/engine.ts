// Two workers: one for what must keep up with the keys, and one for work that may take long.

import { signal } from "@preact/signals";
import { type AskEngine, CancelledError, EngineThread } from "../engine/thread.ts";
import { reportError } from "./notices.ts";
import { language } from "./settings.ts";

const quickThread = new EngineThread();
let jobThread = new EngineThread();

export const askEngine: AskEngine = (call, request) =>
  quickThread.ask(call, request, language.peek());

export interface Job {
  kind: "generating" | "opening" | "explaining" | "checking";
  startedAt: number;
}

/** The long work that is under way. There is one at a time. */
export const currentJob = signal<Job | null>(null);

export function cancelJob(): void {
  if (jobThread.isBusy) jobThread.stop();
  currentJob.value = null;
}

/**
 * Does long work in place of any other. Once it is cancelled, none of its questions is answered,
 * so it changes nothing more. A failure becomes a notice.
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
