// Where a player's work departs from the solution that the engine gave.

import type { Cell } from "./cell.ts";
import type { History } from "./history.ts";
import { type Position, after } from "./position.ts";

export type Solution = Readonly<Record<Cell, number>>;

export interface Mistakes {
  wrong: Cell[];
  /** The empty cells whose pencil marks lack their digit. */
  missing: Cell[];
}

export function mistakesIn(position: Position, solution: Solution): Mistakes {
  const found: Mistakes = { wrong: [], missing: [] };
  for (const [cell, digit] of Object.entries(solution)) {
    const { entry = 0, marks = [] } = position[cell] ?? {};
    if (entry && entry !== digit) found.wrong.push(cell);
    if (!entry && marks.length && !marks.includes(digit)) found.missing.push(cell);
  }
  return found;
}

export function isSound({ wrong, missing }: Mistakes): boolean {
  return wrong.length + missing.length === 0;
}

/**
 * How many moves had been played when the position was last free of mistakes, if it ever was. A
 * slip that was mended before then does not count.
 */
export function lastSound(history: History, solution: Solution): number | undefined {
  let position = history.start;
  let last = isSound(mistakesIn(position, solution)) ? 0 : undefined;
  history.moves.slice(0, history.played).forEach((move, index) => {
    position = after(position, [move]);
    if (isSound(mistakesIn(position, solution))) last = index + 1;
  });
  return last;
}
