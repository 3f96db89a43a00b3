// Two workers: one for what must keep up with the keys, and one for work that may take long.

import { signal } from "@preact/signals";
import { type Ask, Cancelled, Thread } from "../engine/thread.ts";
import { reportError } from "./notices.ts";
import { language } from "./settings.ts";

const quickThread = new Thread();
let slowThread = new Thread();

export const ask: Ask = (call, request) => quickThread.ask(call, request, language.peek());

export interface Job {
  kind: "making" | "opening" | "thinking" | "checking";
  startedAt: number;
}

/** The long work that is under way. There is one at a time. */
export const job = signal<Job | null>(null);

export function cancel(): void {
  if (slowThread.isBusy) slowThread.stop();
  job.value = null;
}

/**
 * Does long work in place of any other. Once it is cancelled, none of its questions is answered,
 * so it changes nothing more. A failure becomes a notice.
 */
export async function work(kind: Job["kind"], task: (ask: Ask) => Promise<void>): Promise<void> {
  cancel();
  if (slowThread.hasEnded) slowThread = new Thread();
  const own = { kind, startedAt: performance.now() };
  job.value = own;
  try {
    await task(async (call, request) => {
      const answer = await slowThread.ask(call, request, language.peek());
      if (job.peek() !== own) throw new Cancelled();
      return answer;
    });
  } catch (error) {
    if (!(error instanceof Cancelled)) reportError(error);
  } finally {
    if (job.peek() === own) job.value = null;
  }
}
