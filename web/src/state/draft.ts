// The puzzle in the editor. It is saved like a game, and can be undone while the tab lasts.

import { batch, signal } from "@preact/signals";
import type { Cell } from "../game/cell.ts";
import { blankPuzzle, isOpen } from "../game/puzzle.ts";
import { type Draft, VERSION, savedDraft } from "../storage/schema.ts";
import { store } from "./store.ts";
import { screen } from "./view.ts";

const NAME = "draft";

/** The picture that a draft was read from is never stored. */
export type Shown = Draft & { picture?: ImageData };

export const draft = signal<Shown>(
  store.read(NAME, savedDraft) ?? {
    version: VERSION,
    puzzle: blankPuzzle("str8ts", 9),
    position: {},
  },
);

export const earlierDrafts = signal<readonly Shown[]>([]);

function put(next: Shown, earlier: readonly Shown[]): void {
  store.write(NAME, { ...next, picture: undefined });
  batch(() => {
    [draft.value, earlierDrafts.value, screen.value] = [next, earlier, "editor"];
  });
}

/** Shows a puzzle in the editor. A player's work that came with it stays in the open cells. */
export function edit(next: Omit<Shown, "version">): void {
  const kept = Object.entries(next.position).filter(([cell]) => isOpen(next.puzzle, cell));
  const position = Object.fromEntries(kept);
  put({ ...next, version: VERSION, position }, [...earlierDrafts.peek(), draft.peek()]);
}

/** Changes a part of the draft, and keeps the rest. */
export function amend(change: Partial<Shown>): void {
  edit({ ...draft.peek(), ...change });
}

/** Takes these cells out of doubt. */
export function confirm(cells: readonly Cell[]): void {
  amend({ doubtful: draft.peek().doubtful?.filter((cell) => !cells.includes(cell)) });
}

export function undoEdit(): void {
  const last = earlierDrafts.peek().at(-1);
  if (last) put(last, earlierDrafts.peek().slice(0, -1));
}
