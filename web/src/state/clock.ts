// The time spent on a game. It runs from the first move, while the board is in view.

import { effect, signal } from "@preact/signals";
import { session } from "./session.ts";
import { clockName, loadSeconds, saveSeconds } from "./saved-games.ts";
import { watch } from "./store.ts";
import { dialog, screen } from "./view.ts";

export const seconds = signal(0);

function load(): void {
  const id = session.value?.id;
  seconds.value = id ? loadSeconds(id) : 0;
}

export function startClock(): void {
  effect(load);
  watch(() => clockName(session.peek()?.id ?? ""), load);
  setInterval(() => {
    const current = session.peek();
    const isInView = document.hasFocus() && screen.peek() === "play" && !dialog.peek();
    if (!current || !isInView) return;
    const { isSolved, history, hints } = current.game.peek();
    if (!isSolved && history.moves.length + hints > 0) saveSeconds(current.id, ++seconds.value);
  }, 1000);
}

/** Such as `4:07` or `1:04:07`. */
export function duration(total: number): string {
  const [hours, minutes] = [Math.floor(total / 3600), Math.floor(total / 60) % 60];
  const two = (part: number) => String(part).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(total % 60)}`;
}
