// A cell is identified by a name such as `r3c7`, as in the engine's answers and explanations.

import type { Cell, Mark } from "../engine/protocol.ts";

export type { Cell, Mark };

/** The cell at a zero-based row and column. */
export function cellAt(row: number, column: number): Cell {
  return `r${row + 1}c${column + 1}`;
}

/** The zero-based row and column of a cell. */
export function coordinatesOf(cell: Cell): [row: number, column: number] {
  const [row, column] = cell.slice(1).split("c");
  return [Number(row) - 1, Number(column) - 1];
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function allCells(size: number): Cell[] {
  return range(size).flatMap((row) => range(size).map((column) => cellAt(row, column)));
}

export function cellsOf(marks: readonly { cell: Cell }[]): Cell[] {
  return [...new Set(marks.map((mark) => mark.cell))];
}

export function digitsIn(marks: readonly Mark[], cell: Cell): number[] {
  return marks.filter((mark) => mark.cell === cell).map((mark) => mark.digit);
}
