// The workbench turns the editor into a tool for setting a puzzle, rather than for copying one.

import { computed } from "@preact/signals";
import { type Cell, type Mark, cellAt, coordinatesOf, digitsIn } from "../game/cell.ts";
import { type Position, applyMoves } from "../game/position.ts";
import { type Puzzle, fillableCells, sizeOf, withClues } from "../game/puzzle.ts";
import { draft, updateDraft } from "../state/draft.ts";
import { runJob } from "../state/engine.ts";
import { newId } from "../state/saved-games.ts";
import { settings } from "../state/settings.ts";

/** A draft from a picture, or one that corrects a game, is somebody else's puzzle. */
export const offersWorkbench = computed(() => !draft.value.doubtful && !draft.value.game);

export const isAtWorkbench = computed(() => offersWorkbench.value && settings.value.showsWorkbench);

/** The cell that has to have the same colour. Without a symmetry, that is the cell itself. */
export function imageOf(cell: Cell): Cell {
  const [[row, column], last] = [coordinatesOf(cell), sizeOf(draft.peek().puzzle) - 1];
  const images = {
    none: cell,
    point: cellAt(last - row, last - column),
    mirror: cellAt(row, last - column),
    diagonal: cellAt(column, row),
  };
  return isAtWorkbench.peek() ? images[settings.peek().draftSymmetry] : cell;
}

/** The position with the possible digits in place of its pencil marks. */
export function withPossible(
  puzzle: Puzzle,
  position: Position,
  possible: readonly Mark[],
): Position {
  const moves = fillableCells(puzzle).map((cell) => ({
    [cell]: { marks: digitsIn(possible, cell) },
  }));
  return applyMoves(position, moves);
}

/** Adds few clues, so that the draft has one solution and the chosen level. */
export function finishDraft(): Promise<void> {
  const { puzzle } = draft.peek();
  return runJob("generating", async (ask) => {
    const request = { game: puzzle, level: settings.peek().draftLevel, seed: newId() };
    const clues = await ask("complete", request);
    if (draft.peek().puzzle === puzzle) updateDraft({ puzzle: withClues(puzzle, clues) });
  });
}
