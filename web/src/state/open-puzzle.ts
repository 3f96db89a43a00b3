// Opens a puzzle from a link or from the editor. If it already has a game, it stays that game.

import { signal } from "@preact/signals";
import type { AskEngine } from "../engine/thread.ts";
import { withCoveredCandidates } from "../game/covered-marks.ts";
import { historyFor } from "../game/history.ts";
import { takeOver } from "../game/moves.ts";
import {
  type Position,
  fromGame,
  inFillableCells,
  looksTheSame,
  moveBetween,
  workAt,
} from "../game/position.ts";
import { type Puzzle, isSamePuzzle, sizeOf } from "../game/puzzle.ts";
import { type Draft, type SavedGame, changeTime } from "../storage/schema.ts";
import { draft, markAsPlayed, openInEditor } from "./draft.ts";
import { runJob } from "./engine.ts";
import { notify } from "./notices.ts";
import { showGame, startGame } from "./open-game.ts";
import { loadGame, readableGames } from "./saved-games.ts";
import type { Session } from "./session.ts";
import { words } from "./settings.ts";
import { showDialog } from "./view.ts";

/** The position of a link or a draft, while the player chooses between it and that of the game. */
export const offeredPosition = signal<Position>({});

/** Takes over the entries and pencil marks of `shown`, in one move that can be undone. */
export function takePosition(session: Session, shown: Position): void {
  const own = session.position.peek();
  if (looksTheSame(own, shown)) return;
  const isGiven = ([cell, { entry }]: [string, Position[string]]) =>
    entry > 0 && entry !== workAt(own, cell).entry;
  if (Object.entries(shown).some(isGiven)) session.update(() => ({ hadHeadStart: true }));
  session.playMove((position) => takeOver(position, shown));
  notify({ text: words.peek().tools.canUndo, isBrief: true });
}

/** Asks which position to go on with, unless the game has no work that could get lost. */
function offerPosition(session: Session, shown: Position): void {
  const own = session.position.peek();
  if (looksTheSame(own, shown) || looksTheSame(own, {})) takePosition(session, shown);
  else {
    offeredPosition.value = shown;
    showDialog("begun");
  }
}

/** The game with a corrected puzzle. It is then no longer the puzzle of a day, or an exercise. */
function corrected(game: SavedGame, puzzle: Puzzle): SavedGame {
  if (isSamePuzzle(game.puzzle, puzzle)) return game;
  return {
    ...game,
    puzzle,
    day: null,
    practice: undefined,
    history: historyFor(puzzle, game.history),
    savePoint: game.savePoint && inFillableCells(puzzle, game.savePoint),
  };
}

/** Only a position with pencil marks can have covered ones. */
async function withCoveredIn(
  ask: AskEngine,
  puzzle: Puzzle,
  position: Position,
): Promise<Position> {
  if (!Object.values(position).some(({ marks }) => marks.length)) return position;
  const { units } = await ask("layout", { game: puzzle });
  return withCoveredCandidates(position, await ask("candidates", { game: puzzle }), units);
}

/**
 * Opens the unfinished game of a puzzle, or else a new one. If the game has another position, the
 * player chooses, unless this one is from a picture that was taken after the game's last move.
 */
async function openPuzzle(ask: AskEngine, source: Omit<Draft, "version">): Promise<void> {
  const { puzzle, doubtful, editedAt } = source;
  const position = await withCoveredIn(ask, puzzle, source.position);
  const saved = readableGames().find(
    ({ game }) => !game.isSolved && isSamePuzzle(game.puzzle, puzzle),
  );
  if (!saved) return startGame(ask, puzzle, position);
  const isNewerPicture = doubtful && (editedAt ?? 0) > changeTime(saved.game);
  return showGame(ask, saved.id, saved.game, (session) => {
    // A link's name never replaces the player's own.
    if (puzzle.name && (editedAt || !saved.game.puzzle.name)) session.rename(puzzle.name);
    (isNewerPicture ? takePosition : offerPosition)(session, position);
  });
}

/** Plays the editor's draft. A correction passes on only the entries that were changed there. */
export function playDraft(level: string | undefined): Promise<void> {
  const { game: origin, ...own } = draft.peek();
  const puzzle = { ...own.puzzle, level };
  const game = origin && loadGame(origin.id);
  return runJob("opening", async (ask) => {
    if (game && !game.isSolved && sizeOf(game.puzzle) === sizeOf(puzzle)) {
      await showGame(ask, origin.id, corrected(game, puzzle), (session) => {
        if (puzzle.name) session.rename(puzzle.name);
        session.playMove(() => inFillableCells(puzzle, moveBetween(origin.position, own.position)));
      });
    } else {
      await openPuzzle(ask, { ...own, puzzle });
    }
    markAsPlayed(own);
  });
}

/** Opens the puzzle in a link. One that does not have exactly one solution opens in the editor. */
export function openLink(href: string): Promise<void> {
  return runJob("opening", async (ask) => {
    const reading = await ask("read", { text: href });
    const [game] = reading.games;
    if (!game) {
      notify({ text: words.peek().badLink(reading.error?.cause ?? "") });
      return;
    }
    if (reading.passedOverWork) notify({ text: words.peek().passedOverWork });
    const { puzzle, position } = fromGame(game);
    const verdict = await ask("verdict", { game: puzzle });
    if (verdict === "unique")
      await openPuzzle(ask, { puzzle: { ...puzzle, level: undefined }, position });
    else openInEditor({ puzzle, position });
  });
}
