// Opens a game: a new one, a saved one, or one from a link or the editor.

import type { GenerateRequest } from "../engine/protocol.ts";
import type { AskEngine } from "../engine/thread.ts";
import { dayOf, dailyLevel } from "../game/daily.ts";
import { historyFrom, positionOf } from "../game/history.ts";
import { type Position, fromGame, isEmpty, isSamePosition } from "../game/position.ts";
import { type Puzzle, isSamePuzzle } from "../game/puzzle.ts";
import { type SavedGame, VERSION } from "../storage/schema.ts";
import { techniqueText } from "./catalogue.ts";
import { openInEditor } from "./draft.ts";
import { runJob } from "./engine.ts";
import { notify } from "./notices.ts";
import { openSession, currentSession } from "./session.ts";
import { settings, words } from "./settings.ts";
import { readableGames, loadGame, newId } from "./saved-games.ts";

/** The rules, size and level of a new puzzle. */
export type PuzzleKind = Omit<GenerateRequest, "seed">;

/** Marks a game as the puzzle of a day, or as practice of a technique. */
type GameOrigin = Partial<Pick<SavedGame, "day" | "practice">>;

function startGame(ask: AskEngine, puzzle: Puzzle, start: Position = {}, origin: GameOrigin = {}) {
  return openSession(ask, newId(), {
    version: VERSION,
    puzzle,
    day: null,
    ...origin,
    history: historyFrom(start),
    savePoint: null,
    hints: 0,
    isSolved: false,
    playedAt: Date.now(),
  });
}

export function openNewGame(kind: PuzzleKind): Promise<void> {
  return runJob("generating", async (ask) => {
    await startGame(ask, await ask("generate", { ...kind, seed: newId() }));
  });
}

/** Opens a new game, already played up to where the technique `practice` is the next step. */
export function openPractice(rules: string, practice: string): Promise<void> {
  return runJob("generating", async (ask) => {
    const game = await ask("practise", { rules, technique: practice, seed: newId() });
    const { puzzle, position } = fromGame(game);
    await startGame(ask, puzzle, position, { practice });
    notify({ text: words.peek().practice.next(techniqueText(practice).title), isBrief: true });
  });
}

export function openDaily(): Promise<void> {
  const day = dayOf(new Date());
  const saved = readableGames().find(({ game }) => game.day === day);
  if (saved) return openSavedGame(saved.id);
  return runJob("generating", async (ask) => {
    const request = { rules: "str8ts", size: 9, level: dailyLevel(day), seed: day };
    await startGame(ask, await ask("generate", request), {}, { day });
  });
}

export function openSavedGame(id: string): Promise<void> {
  return runJob("opening", async (ask) => {
    const game = loadGame(id);
    if (game) await openSession(ask, id, game);
  });
}

/** Starts a separate new game of the same puzzle. */
export function replayPuzzle(puzzle: Puzzle): Promise<void> {
  return runJob("opening", (ask) => startGame(ask, puzzle));
}

/**
 * Resumes an unfinished saved game of this puzzle if `position` is empty, or is that game's
 * starting or current position. The game takes the puzzle's name, if it has one. Otherwise starts a
 * new game.
 */
async function resumeOrStartGame(
  ask: AskEngine,
  puzzle: Puzzle,
  position: Position,
): Promise<void> {
  const saved = readableGames().find(({ game }) => {
    const savedPositions = [game.history.start, positionOf(game.history)];
    const matchesPosition =
      isEmpty(position) || savedPositions.some((other) => isSamePosition(other, position));
    return !game.isSolved && isSamePuzzle(game.puzzle, puzzle) && matchesPosition;
  });
  if (!saved) return startGame(ask, puzzle, position);
  await openSession(ask, saved.id, saved.game);
  const { name } = puzzle;
  if (name) currentSession.peek()?.update((game) => ({ puzzle: { ...game.puzzle, name } }));
}

export function openOwnPuzzle(puzzle: Puzzle, position: Position): Promise<void> {
  return runJob("opening", (ask) => resumeOrStartGame(ask, puzzle, position));
}

/**
 * Opens the puzzle in the page's URL, if there is one. A puzzle that does not have exactly one
 * solution opens in the editor.
 */
export async function openLink(): Promise<void> {
  const { href, hash, search, pathname } = location;
  if (!hash && !/[?&](bd|code|game)=/i.test(search)) return;
  history.replaceState({ game: currentSession.peek()?.id }, "", pathname);
  await runJob("opening", async (ask) => {
    const reading = await ask("read", { bytes: new TextEncoder().encode(href) });
    const [game] = reading.games;
    if (!game) {
      notify({ text: words.peek().badLink(reading.error?.cause ?? "") });
      return;
    }
    if (reading.passedOverWork) notify({ text: words.peek().passedOverWork });
    const { puzzle, position } = fromGame(game);
    const verdict = await ask("verdict", { game: puzzle });
    if (verdict === "unique")
      await resumeOrStartGame(ask, { ...puzzle, level: undefined }, position);
    else openInEditor({ puzzle, position });
  });
}

/** Opens the game that this tab last showed, or else the last one played, or else a new one. */
export async function openLatestGame(): Promise<void> {
  const tabGameId = (history.state as { game?: string } | null)?.game;
  const games = readableGames();
  const latest = games.find(({ id }) => id === tabGameId) ?? games[0];
  await (latest
    ? openSavedGame(latest.id)
    : openNewGame({ ...settings.peek().kind, rules: "str8ts", size: 9 }));
}
