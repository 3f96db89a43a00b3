// Shows the notices, and the running job with its elapsed time and a Cancel button.

import { LoaderCircle, X } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { formatDuration } from "../state/clock.ts";
import { type Job, cancelJob, currentJob } from "../state/engine.ts";
import { dismissNotice, notices } from "../state/notices.ts";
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
  if (!elapsed) return null;
  return (
    <div class="notice">
      <LoaderCircle class="spins" size={20} aria-hidden="true" />
      <p>{words.value[kind]}</p>
      <span class="timer" aria-hidden="true">
        {formatDuration(Math.floor(elapsed / 1000))}
      </span>
      <Button label={words.value.cancel} onClick={cancelJob} />
    </div>
  );
}

export function Notices() {
  return (
    <div class="notices" role="status">
      {currentJob.value && <JobProgress key={currentJob.value} {...currentJob.value} />}
      {notices.value.map((notice) => (
        <div class={notice.isBrief ? "notice brief" : "notice"} key={notice}>
          <p>{notice.text}</p>
          {notice.action && <Button label={notice.action.label} onClick={notice.action.run} />}
          {notice.isBrief ?? (
            <Button
              variant="icon"
              icon={X}
              label={words.value.close}
              onClick={() => dismissNotice(notice)}
            />
          )}
        </div>
      ))}
    </div>
  );
}
