// Handles keys and touches in the editor.

import { computed, effect, signal } from "@preact/signals";
import { Selection } from "../board/selection.ts";
import type { CellTouch } from "../board/usePointer.ts";
import type { KeyHandler } from "../board/useKeys.ts";
import type { Cell } from "../game/cell.ts";
import { applyMoves, workAt } from "../game/position.ts";
import { type Clue, clueAt, sizeOf, withClues } from "../game/puzzle.ts";
import { ruleSet } from "../state/catalogue.ts";
import { updateDraft, draft, undoEdit } from "../state/draft.ts";
import { imageOf } from "./workbench.ts";

export const selection = new Selection();
export const mode = signal<"clues" | "black" | "entries">("clues");
export const hasBlack = computed(() => ruleSet(draft.value.puzzle.rules).hasBlack);

effect(() => {
  if (!hasBlack.value && mode.value === "black") mode.value = "clues";
});

// In a draft from a picture, a correction keeps an entry an entry, and a clue a clue.
effect(() => {
  const { puzzle, position, doubtful, unread } = draft.peek();
  const cell = selection.cells.value.at(-1);
  if (!doubtful || !cell || mode.peek() === "black") return;
  if (workAt(position, cell).entry || unread?.includes(cell)) mode.value = "entries";
  else if (clueAt(puzzle, cell).digit || doubtful.includes(cell)) mode.value = "clues";
});

export function resetInput(): void {
  selection.reset();
  mode.value = "clues";
}

/** Whether a drag paints cells black or white. It repeats what was done to its first cell. */
let dragPaintsBlack = true;

function setClues(cells: readonly Cell[], clue: Partial<Clue>): void {
  const clues = cells.flatMap((cell) => [
    { cell: imageOf(cell), black: clue.black },
    { cell, ...clue },
  ]);
  if (clues.length) updateDraft({ puzzle: withClues(draft.peek().puzzle, clues) });
}

function everyClue(cells: readonly Cell[], predicate: (clue: Clue) => boolean): boolean {
  return cells.every((cell) => predicate(clueAt(draft.peek().puzzle, cell)));
}

function setEntries(cells: readonly Cell[], digit: number): void {
  const { position } = draft.peek();
  const entry = cells.every((cell) => workAt(position, cell).entry === digit) ? 0 : digit;
  const moves = cells.map((cell) => ({ [cell]: { entry } }));
  if (moves.length) updateDraft({ position: applyMoves(position, moves) });
}

/**
 * Puts a digit into the selected cells, or removes it if they all have it. 0 removes any digit, and
 * turns the cells white if none of them has a digit.
 */
export function enterDigit(digit: number): void {
  const cells = selection.cells.peek();
  const hasEntry = (cell: Cell) => workAt(draft.peek().position, cell).entry > 0;
  if (mode.peek() === "entries" || (digit === 0 && cells.every(hasEntry))) {
    setEntries(cells, digit);
    return;
  }
  const allHaveDigit = everyClue(cells, (clue) => clue.digit === digit);
  setClues(
    cells,
    allHaveDigit && digit === 0 ? { black: false } : { digit: allHaveDigit ? 0 : digit },
  );
}

export function handleTouch(touch: CellTouch): void {
  const { cell, kind } = touch;
  if (mode.peek() !== "black" || kind === "focus") {
    selection.applyTouch(touch);
    return;
  }
  if (kind !== "drag") dragPaintsBlack = !everyClue([cell], (clue) => clue.black);
  selection.select(cell);
  setClues([cell], { black: dragPaintsBlack });
}

export const editorKeyHandler: KeyHandler = {
  size: () => sizeOf(draft.peek().puzzle),
  selection,
  onDigit: enterDigit,
  onCommand(command) {
    const cells = selection.cells.peek();
    if (command.kind === "undo") {
      undoEdit();
      return true;
    }
    if (command.kind !== "letter" || !"b ".includes(command.letter) || !hasBlack.peek())
      return false;
    setClues(cells, { black: !everyClue(cells, (clue) => clue.black) });
    return true;
  },
};
