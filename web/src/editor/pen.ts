// What a key or a touch does to the puzzle in the editor.

import { computed, signal } from "@preact/signals";
import { Selection } from "../board/selection.ts";
import type { Touch } from "../board/strokes.ts";
import type { KeyUser } from "../board/useKeys.ts";
import type { Cell } from "../game/cell.ts";
import { type Clue, clueAt, sizeOf, withClues } from "../game/puzzle.ts";
import { ruleSet } from "../state/catalogue.ts";
import { draft, edit, undoEdit } from "../state/draft.ts";

export const selection = new Selection();
export const mode = signal<"clues" | "black">("clues");
export const hasBlack = computed(() => ruleSet(draft.value.puzzle.rules).hasBlack);

/** The colour that a drag spreads: the one that its first cell got. */
let spreadsBlack = true;

function set(cells: readonly Cell[], clue: Partial<Clue>): void {
  const clues = cells.map((cell) => ({ cell, ...clue }));
  if (clues.length) edit({ puzzle: withClues(draft.peek().puzzle, clues) });
}

function all(cells: readonly Cell[], holds: (clue: Clue) => boolean): boolean {
  return cells.every((cell) => holds(clueAt(draft.peek().puzzle, cell)));
}

/** The same digit again takes the clue out. 0 does too, and makes a cell without one white. */
export function write(digit: number): void {
  const cells = selection.cells.peek();
  const isThere = all(cells, (clue) => clue.digit === digit);
  set(cells, isThere && digit === 0 ? { black: false } : { digit: isThere ? 0 : digit });
}

export function touch(touched: Touch): void {
  const { cell, kind } = touched;
  if (mode.peek() === "clues" || !hasBlack.peek() || kind === "focus") {
    selection.follow(touched);
    return;
  }
  if (kind !== "drag") spreadsBlack = !all([cell], (clue) => clue.black);
  selection.choose(cell);
  set([cell], { black: spreadsBlack });
}

export const keys: KeyUser = {
  size: () => sizeOf(draft.peek().puzzle),
  selection,
  onDigit: write,
  onIntent(intent) {
    const cells = selection.cells.peek();
    if (intent.kind === "undo") {
      undoEdit();
      return true;
    }
    if (intent.kind !== "letter" || !"b ".includes(intent.letter) || !hasBlack.peek()) return false;
    set(cells, { black: !all(cells, (clue) => clue.black) });
    return true;
  },
};
