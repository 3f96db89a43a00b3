// Messages that are about no particular screen.

import { signal } from "@preact/signals";
import { words } from "./settings.ts";

export interface Notice {
  text: string;
  /** It goes away by itself. */
  isBrief?: boolean;
  action?: { label: string; run: () => void };
}

const BRIEF_NOTICE_MS = 2500;

export const notices = signal<readonly Notice[]>([]);

export function dismissNotice(notice: Notice): void {
  notices.value = notices.peek().filter((other) => other !== notice);
}

export function notify(notice: Notice): void {
  const others = notices.peek().filter((other) => !other.isBrief && other.text !== notice.text);
  notices.value = [...others, notice];
  if (notice.isBrief) setTimeout(() => dismissNotice(notice), BRIEF_NOTICE_MS);
}

export function reportError(error: unknown): void {
  notify({ text: words.peek().failed(error instanceof Error ? error.message : String(error)) });
}
