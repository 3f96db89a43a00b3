// The puzzle in the editor. It is saved like a game, and can be undone while the tab lasts.

import { batch, signal } from "@preact/signals";
import type { Position } from "../game/position.ts";
import { type Puzzle, blankPuzzle, isOpen } from "../game/puzzle.ts";
import { type Draft, VERSION, savedDraft } from "../storage/schema.ts";
import { store } from "./store.ts";
import { screen } from "./view.ts";

const NAME = "draft";

export const draft = signal<Draft>(
  store.read(NAME, savedDraft) ?? {
    version: VERSION,
    puzzle: blankPuzzle("str8ts", 9),
    position: {},
  },
);

export const earlierDrafts = signal<readonly Draft[]>([]);

function put(next: Draft, earlier: readonly Draft[]): void {
  store.write(NAME, next);
  batch(() => {
    [draft.value, earlierDrafts.value, screen.value] = [next, earlier, "editor"];
  });
}

/** Shows a puzzle in the editor. A player's work that came with it stays in the open cells. */
export function edit(change: { puzzle: Puzzle; position?: Position }): void {
  const { puzzle, position = draft.peek().position } = change;
  const kept = Object.entries(position).filter(([cell]) => isOpen(puzzle, cell));
  const next: Draft = { version: VERSION, puzzle, position: Object.fromEntries(kept) };
  put(next, [...earlierDrafts.peek(), draft.peek()]);
}

export function undoEdit(): void {
  const last = earlierDrafts.peek().at(-1);
  if (last) put(last, earlierDrafts.peek().slice(0, -1));
}
