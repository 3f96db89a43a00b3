// A puzzle without the player's work, in the shape of the library's `json` format.

import type { Game } from "../engine/protocol.ts";
import { type Cell, allCells, coordinatesOf, range } from "./cell.ts";

export type Puzzle = Omit<Game, "entries" | "pencil">;

/** What the puzzle specifies for one cell. `digit` is 0 if the cell has no given digit. */
export interface Clue {
  digit: number;
  black: boolean;
}

export function sizeOf(puzzle: Puzzle): number {
  return puzzle.digits.length;
}

export function clueAt(puzzle: Puzzle, cell: Cell): Clue {
  const [row, column] = coordinatesOf(cell);
  return { digit: puzzle.digits[row]?.[column] ?? 0, black: puzzle.black[row]?.[column] ?? false };
}

/** Whether the player has to fill the cell: it is white and has no given digit. */
export function isFillable(puzzle: Puzzle, cell: Cell): boolean {
  const [row, column] = coordinatesOf(cell);
  return puzzle.digits[row]?.[column] === 0 && puzzle.black[row]?.[column] === false;
}

export function fillableCells(puzzle: Puzzle): Cell[] {
  return allCells(sizeOf(puzzle)).filter((cell) => isFillable(puzzle, cell));
}

export function isSamePuzzle(one: Puzzle, other: Puzzle): boolean {
  const key = ({ rules, digits, black }: Puzzle) => JSON.stringify([rules, digits, black]);
  return key(one) === key(other);
}

export function blankPuzzle(rules: string, size: number): Puzzle {
  const gridOf = <T>(value: T) => range(size).map(() => range(size).map(() => value));
  return { name: null, rules, digits: gridOf(0), black: gridOf(false) };
}

export function isBlank(puzzle: Puzzle): boolean {
  return isSamePuzzle(puzzle, blankPuzzle(puzzle.rules, sizeOf(puzzle)));
}

export function withClues(
  puzzle: Puzzle,
  clues: readonly ({ cell: Cell } & Partial<Clue>)[],
): Puzzle {
  const next = structuredClone(puzzle);
  for (const { cell, digit, black } of clues) {
    const [row, column] = coordinatesOf(cell);
    if (digit !== undefined) next.digits[row]?.splice(column, 1, digit);
    if (black !== undefined) next.black[row]?.splice(column, 1, black);
  }
  return next;
}
