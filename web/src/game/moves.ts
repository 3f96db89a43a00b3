// The moves of a player. Each takes open cells only, except that any white cell takes a colour.

import { type Cell, type Mark, cellsOf, digitsIn } from "./cell.ts";
import { BLANK, type Move, type Position, type CellWork, workAt } from "./position.ts";

function each(cells: readonly Cell[], change: (cell: Cell) => Partial<CellWork>): Move {
  return Object.fromEntries(cells.map((cell) => [cell, change(cell)]));
}

function without(position: Position, cell: Cell, digit: number): number[] {
  return workAt(position, cell).marks.filter((mark) => mark !== digit);
}

/** Enters a digit and strikes it from the marks of these units, or takes the same digit back. */
export function enter(position: Position, { cell, digit }: Mark, units: readonly Cell[][]): Move {
  if (workAt(position, cell).entry === digit) return { [cell]: { entry: 0 } };
  const peers = units.filter((unit) => unit.includes(cell)).flat();
  const marked = peers.filter((peer) => workAt(position, peer).marks.includes(digit));
  return {
    ...each(marked, (peer) => ({ marks: without(position, peer, digit) })),
    [cell]: { entry: digit },
  };
}

/** Marks a digit in the empty ones of the cells, or strikes it if they all have it. */
export function mark(position: Position, cells: readonly Cell[], digit: number): Move {
  const empty = cells.filter((cell) => !workAt(position, cell).entry);
  const allHaveIt = empty.every((cell) => workAt(position, cell).marks.includes(digit));
  return each(empty, (cell) => {
    const others = without(position, cell, digit);
    return { marks: allHaveIt ? others : [...others, digit].sort((a, b) => a - b) };
  });
}

export function paint(position: Position, cells: readonly Cell[], colour: number): Move {
  const allHaveIt = cells.every((cell) => workAt(position, cell).colour === colour);
  return each(cells, () => ({ colour: allHaveIt ? 0 : colour }));
}

/** Takes away the top layer that any of the cells has: entries, then marks, then colours. */
export function erase(position: Position, cells: readonly Cell[]): Move {
  const squares = cells.map((cell) => workAt(position, cell));
  if (squares.some((square) => square.entry)) return each(cells, () => ({ entry: 0 }));
  if (squares.some((square) => square.marks.length)) return each(cells, () => ({ marks: [] }));
  return clear(cells, "colour");
}

export function clear(cells: readonly Cell[], ...layers: (keyof CellWork)[]): Move {
  return each(cells, () => Object.fromEntries(layers.map((layer) => [layer, BLANK[layer]])));
}

/** Gives unmarked cells their candidates. What a player has struck stays struck. */
export function fill(position: Position, candidates: readonly Mark[]): Move {
  return each(cellsOf(candidates), (cell) => {
    const own = digitsIn(candidates, cell);
    const kept = workAt(position, cell).marks.filter((digit) => own.includes(digit));
    return { marks: kept.length ? kept : own };
  });
}
