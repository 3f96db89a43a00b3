// What a key or a touch does to the puzzle in the editor.

import { computed, effect, signal } from "@preact/signals";
import { Selection } from "../board/selection.ts";
import type { Touch } from "../board/strokes.ts";
import type { KeyUser } from "../board/useKeys.ts";
import type { Cell } from "../game/cell.ts";
import { after, workAt } from "../game/position.ts";
import { type Clue, clueAt, sizeOf, withClues } from "../game/puzzle.ts";
import { ruleSet } from "../state/catalogue.ts";
import { amend, draft, undoEdit } from "../state/draft.ts";

export const selection = new Selection();
export const mode = signal<"clues" | "black" | "entries">("clues");
export const hasBlack = computed(() => ruleSet(draft.value.puzzle.rules).hasBlack);

effect(() => {
  if (!hasBlack.value && mode.value === "black") mode.value = "clues";
});

/** The colour that a drag spreads: the one that its first cell got. */
let spreadsBlack = true;

function set(cells: readonly Cell[], clue: Partial<Clue>): void {
  const clues = cells.map((cell) => ({ cell, ...clue }));
  if (clues.length) amend({ puzzle: withClues(draft.peek().puzzle, clues) });
}

function all(cells: readonly Cell[], holds: (clue: Clue) => boolean): boolean {
  return cells.every((cell) => holds(clueAt(draft.peek().puzzle, cell)));
}

function setEntries(cells: readonly Cell[], digit: number): void {
  const { position } = draft.peek();
  const entry = cells.every((cell) => workAt(position, cell).entry === digit) ? 0 : digit;
  const moves = cells.map((cell) => ({ [cell]: { entry } }));
  if (moves.length) amend({ position: after(position, moves) });
}

/** The same digit again takes it out. 0 takes out any digit, and makes a cell without one white. */
export function write(digit: number): void {
  const cells = selection.cells.peek();
  const hasEntry = (cell: Cell) => workAt(draft.peek().position, cell).entry > 0;
  if (mode.peek() === "entries" || (digit === 0 && cells.every(hasEntry))) {
    setEntries(cells, digit);
    return;
  }
  const isThere = all(cells, (clue) => clue.digit === digit);
  set(cells, isThere && digit === 0 ? { black: false } : { digit: isThere ? 0 : digit });
}

export function touch(touched: Touch): void {
  const { cell, kind } = touched;
  if (mode.peek() !== "black" || kind === "focus") {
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
