// Gives a screen the keys, wherever the focus is, unless a dialog or a field has a use for them.

import { useEffect } from "preact/hooks";
import type { Selection } from "./selection.ts";
import { type Intent, Typist, intentOf } from "./keys.ts";

export interface KeyUser {
  size: () => number;
  selection: Selection;
  /** 0 erases. */
  onDigit: (digit: number, shifted: boolean) => void;
  /** Whether it had a use for the key. An arrow that it leaves moves the cursor. */
  onIntent: (intent: Intent) => boolean;
}

/** Whether a control that was reached with Tab needs the key. One that was clicked does not. */
function isNeededBy(target: EventTarget | null, intent: Intent): boolean {
  if (!(target instanceof Element)) return false;
  if (intent.kind === "move") return target.matches("input, .scrolls");
  return intent.kind === "letter" && intent.letter === " " && target.matches("button, input");
}

export function useKeys(user: KeyUser): void {
  useEffect(() => {
    const typist = new Typist();
    let isTabbing = true;
    const act = (intent: Intent, event: KeyboardEvent): boolean => {
      if (intent.kind !== "figure") typist.flush();
      if (user.onIntent(intent)) return true;
      switch (intent.kind) {
        case "figure":
          typist.type(intent.figure, user.size(), (digit) => user.onDigit(digit, intent.shifted));
          return true;
        case "erase":
          user.onDigit(0, false);
          return true;
        case "move":
          // The board then takes the focus.
          if (event.target instanceof HTMLElement) event.target.blur();
          user.selection.move(intent.by, user.size(), intent);
          return true;
        case "escape":
          user.selection.clear();
          return true;
        default:
          return false;
      }
    };
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    const onKey = (event: KeyboardEvent) => {
      const intent = intentOf(event);
      isTabbing ||= event.key === "Tab";
      if (!intent || document.querySelector("dialog[open]")) return;
      if (isTabbing && isNeededBy(event.target, intent)) return;
      if (act(intent, event)) event.preventDefault();
    };
    const onPointer = () => {
      isTabbing = false;
      typist.flush();
    };
    addEventListener("keydown", onKey, options);
    addEventListener("pointerdown", onPointer, options);
    return () => listening.abort();
  }, [user]);
}
