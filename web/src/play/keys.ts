// The keys of the game.

import type { Intent } from "../board/keys.ts";
import type { KeyUser } from "../board/useKeys.ts";
import { check, dismiss, help, hint, lesson, turnTo } from "../coach/coach.ts";
import { COLOURS } from "../game/position.ts";
import { openCells, sizeOf } from "../game/puzzle.ts";
import type { Session } from "../state/session.ts";
import { MODES, mode, selection, setMode, type } from "./input.ts";

function actionOf(session: Session, intent: Intent): (() => unknown) | undefined {
  const shown = lesson.peek();
  switch (intent.kind) {
    case "escape":
      return help.peek() && dismiss;
    case "move":
      return shown && (() => turnTo(shown.index + intent.by[0] + intent.by[1]));
    case "figure":
    case "erase":
      // The board shows a frame, not the player's work.
      return shown && (() => undefined);
    case "undo":
      return () => session.shift(-1);
    case "redo":
      return () => session.shift(1);
    case "all":
      return () => (selection.cells.value = openCells(session.game.peek().puzzle));
    case "letter":
      return {
        m: () => setMode(MODES[MODES.indexOf(mode.peek()) + 1] ?? MODES[0]),
        h: () => hint(session),
        c: () => check(session),
      }[intent.letter];
  }
}

export function keysOf(session: Session): KeyUser {
  return {
    size: () => (mode.peek() === "colour" ? COLOURS : sizeOf(session.game.peek().puzzle)),
    selection,
    onDigit: (digit, shifted) => type(session, digit, shifted),
    onIntent(intent) {
      const action = actionOf(session, intent);
      action?.();
      return action !== undefined;
    },
  };
}
