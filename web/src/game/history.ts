// The moves of a game. Undo, redo, saving and going back to a mistake all replay this one list.

import { type Move, type Position, applyMoves, isEmpty, moveBetween } from "./position.ts";

export interface History {
  start: Position;
  moves: Move[];
  /** How many of the moves stand. The others can be redone. */
  played: number;
}

export function historyFrom(start: Position): History {
  return { start, moves: [], played: 0 };
}

export function positionOf({ start, moves, played }: History): Position {
  return applyMoves(start, moves.slice(0, played));
}

/** A move that changes nothing is no move, and leaves what can be redone. */
export function withMove(history: History, move: Move): History {
  const position = positionOf(history);
  const change = moveBetween(position, applyMoves(position, [move]));
  if (isEmpty(change)) return history;
  const moves = [...history.moves.slice(0, history.played), change];
  return { ...history, moves, played: moves.length };
}

export function historyAtMove(history: History, played: number): History {
  return { ...history, played: Math.max(0, Math.min(played, history.moves.length)) };
}
