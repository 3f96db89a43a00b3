// Going back from a mistake. The engine tells what is one.

import type { Mistakes } from "../engine/protocol.ts";
import { type History, positionOf, historyAtMove } from "./history.ts";
import type { Position } from "./position.ts";

export function isMistakeFree({ wrong, missing }: Mistakes): boolean {
  return wrong.length + missing.length === 0;
}

/**
 * How many moves had been played when the position was last free of mistakes, if it ever was. A
 * slip that was mended before then does not count.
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
