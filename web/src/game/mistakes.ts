// Finds the point in a game to go back to after a mistake. The engine decides what is a mistake.

import type { Mistakes } from "../engine/protocol.ts";
import { type History, positionOf, historyAtMove } from "./history.ts";
import type { Position } from "./position.ts";

export function isMistakeFree({ wrong, missing }: Mistakes): boolean {
  return wrong.length + missing.length === 0;
}

/**
 * The number of moves that had been played when the position was last free of mistakes, or
 * `undefined` if it never was. An earlier mistake that the player corrected is therefore ignored.
 */
export async function findLastMistakeFree(
  history: History,
  mistakesIn: (position: Position) => Promise<Mistakes>,
): Promise<number | undefined> {
  for (let played = history.played; played >= 0; played--) {
    if (isMistakeFree(await mistakesIn(positionOf(historyAtMove(history, played))))) return played;
  }
  return undefined;
}
