// An entry strikes its digit from the pencil marks around it. If it was a slip, they must come back.

import type { Cell } from "./cell.ts";
import { type History, positionOf, historyAtMove } from "./history.ts";
import { type Move, applyMoves, moveBetween, workAt } from "./position.ts";

/** The cells that lost a digit when it was entered, unless their marks were cleared since. */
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

/** A move, with the marks put back that the entries it removes had struck. */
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
