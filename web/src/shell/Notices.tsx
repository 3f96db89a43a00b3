// Shows the notices, and the running job with its elapsed time and a Cancel button.

import { LoaderCircle, X } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { formatDuration } from "../state/clock.ts";
import { type Job, cancelJob, currentJob } from "../state/engine.ts";
import { type Notice, dismissNotice, notices } from "../state/notices.ts";
import { words } from "../state/settings.ts";
import { Button } from "../widgets/Button.tsx";

/**
 * The interval between updates. Nothing shows before the first, so that quick jobs do not flash.
 */
const PROGRESS_INTERVAL_MS = 300;

function JobProgress({ kind, startedAt }: Job) {
  const [elapsed, setElapsed] = useState(0);
  useEffect(() => {
    const timer = setInterval(
      () => setElapsed(performance.now() - startedAt),
      PROGRESS_INTERVAL_MS,
    );
    return () => clearInterval(timer);
  }, [startedAt]);
  if (!elapsed || kind === "advising") return null;
  return (
    <div class="notice progress">
      <LoaderCircle class="spins" size={20} aria-hidden="true" />
      <p>{words.value[kind]}</p>
      <span class="timer" aria-hidden="true">
        {formatDuration(Math.floor(elapsed / 1000))}
      </span>
      <Button label={words.value.cancel} onClick={cancelJob} />
    </div>
  );
}

function NoticeView({ notice }: { notice: Notice }) {
  const { text, action, isBrief } = notice;
  const dismiss = () => dismissNotice(notice);
  const act = () => {
    dismiss();
    action?.run();
  };
  return (
    <div class="notice">
      <p>{text}</p>
      {action && <Button label={action.label} onClick={act} />}
      {isBrief ?? <Button variant="icon" icon={X} label={words.value.close} onClick={dismiss} />}
    </div>
  );
}

/** A notice that stays takes room of its own. One that passes floats, so that nothing jumps. */
export function Notices() {
  const views = (isBrief: boolean) =>
    notices.value
      .filter((notice) => !!notice.isBrief === isBrief)
      .map((notice) => <NoticeView key={notice} notice={notice} />);
  return (
    <div class="notices" aria-live="polite">
      {views(false)}
      <div class="floating">
        {currentJob.value && <JobProgress key={currentJob.value} {...currentJob.value} />}
        {views(true)}
      </div>
    </div>
  );
}
