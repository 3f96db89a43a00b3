// Entering a digit strikes it from the pencil marks of the cell's peers (the cells that share a
// unit with it). When that entry is later erased or replaced, those marks are restored.

import type { Cell } from "./cell.ts";
import { type History, positionOf, historyAtMove } from "./history.ts";
import { type Move, applyMoves, moveBetween, workAt } from "./position.ts";

/**
 * The peers that lost `digit` from their marks when it was entered in `cell`. Peers whose remaining
 * marks have been cleared since then are left out.
 */
function cellsStruckBy(history: History, cell: Cell, digit: number): Cell[] {
  const played = history.moves.slice(0, history.played);
  const index = played.findLastIndex((move) => move[cell]?.entry === digit);
  const [before, current] = [positionOf(historyAtMove(history, index)), positionOf(history)];
  const changes = Object.entries(played[index] ?? {}).filter(([peer, { marks }]) => {
    const lostDigit = workAt(before, peer).marks.includes(digit) && !marks?.includes(digit);
    return lostDigit && marks && (marks.length === 0 || workAt(current, peer).marks.length > 0);
  });
  return changes.map(([peer]) => peer).filter((peer) => peer !== cell);
}

/** Extends a move so that it restores the marks struck by each entry that it removes. */
export function withRestoredMarks(history: History, move: Move): Move {
  const before = positionOf(history);
  let next = applyMoves(before, [move]);
  for (const cell of Object.keys(move)) {
    const digit = workAt(before, cell).entry;
    if (!digit || workAt(next, cell).entry === digit) continue;
    for (const peer of cellsStruckBy(history, cell, digit)) {
      const marks = [...new Set([...workAt(next, peer).marks, digit])].sort((a, b) => a - b);
      next = applyMoves(next, [{ [peer]: { marks } }]);
    }
  }
  return moveBetween(before, next);
}
