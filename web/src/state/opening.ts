// The ways in which a game comes onto the board.

import type { GenerateRequest } from "../engine/protocol.ts";
import type { Ask } from "../engine/thread.ts";
import { dayOf, levelOf } from "../game/daily.ts";
import { historyFrom, positionOf } from "../game/history.ts";
import { type Position, fromGame, isEmpty, isSamePosition } from "../game/position.ts";
import { type Puzzle, isSamePuzzle } from "../game/puzzle.ts";
import { type SavedGame, VERSION } from "../storage/schema.ts";
import { technique } from "./catalogue.ts";
import { edit } from "./draft.ts";
import { work } from "./engine.ts";
import { notify } from "./notices.ts";
import { openSession, session } from "./session.ts";
import { settings, words } from "./settings.ts";
import { allGames, loadGame, newId } from "./saved-games.ts";

/** The rules, size and level of a new puzzle. */
export type Kind = Omit<GenerateRequest, "seed">;

type Occasion = Partial<Pick<SavedGame, "day" | "practice">>;

function begin(ask: Ask, puzzle: Puzzle, start: Position = {}, occasion: Occasion = {}) {
  return openSession(ask, newId(), {
    version: VERSION,
    puzzle,
    day: null,
    ...occasion,
    history: historyFrom(start),
    savePoint: null,
    hints: 0,
    isSolved: false,
    playedAt: Date.now(),
  });
}

export function openNew(kind: Kind): Promise<void> {
  return work("making", async (ask) => {
    await begin(ask, await ask("generate", { ...kind, seed: newId() }));
  });
}

/** A new game, played up to where the technique is the next step. */
export function openPractice(rules: string, practice: string): Promise<void> {
  return work("making", async (ask) => {
    const game = await ask("practise", { rules, technique: practice, seed: newId() });
    const { puzzle, position } = fromGame(game);
    await begin(ask, puzzle, position, { practice });
    notify({ text: words.peek().practice.next(technique(practice).title), isBrief: true });
  });
}

export function openDaily(): Promise<void> {
  const day = dayOf(new Date());
  const known = allGames().find(({ game }) => game.day === day);
  if (known) return openSaved(known.id);
  return work("making", async (ask) => {
    const recipe = { rules: "str8ts", size: 9, level: levelOf(day), seed: day };
    await begin(ask, await ask("generate", recipe), {}, { day });
  });
}

export function openSaved(id: string): Promise<void> {
  return work("opening", async (ask) => {
    const game = loadGame(id);
    if (game) await openSession(ask, id, game);
  });
}

/** The same puzzle once more, as a game of its own. */
export function openAgain(puzzle: Puzzle): Promise<void> {
  return work("opening", (ask) => begin(ask, puzzle));
}

/** An unfinished game of this puzzle goes on, under the new name, unless it never had the position. */
async function take(ask: Ask, puzzle: Puzzle, position: Position): Promise<void> {
  const known = allGames().find(({ game }) => {
    const own = [game.history.start, positionOf(game.history)];
    const isOwn = isEmpty(position) || own.some((other) => isSamePosition(other, position));
    return !game.isSolved && isSamePuzzle(game.puzzle, puzzle) && isOwn;
  });
  if (!known) return begin(ask, puzzle, position);
  await openSession(ask, known.id, known.game);
  const { name } = puzzle;
  if (name) session.peek()?.update((game) => ({ puzzle: { ...game.puzzle, name } }));
}

export function openOwn(puzzle: Puzzle, position: Position): Promise<void> {
  return work("opening", (ask) => take(ask, puzzle, position));
}

/** Opens the puzzle in the page's address, if it has one. Without one solution, it goes to the editor. */
export async function openLink(): Promise<void> {
  const { href, hash, search, pathname } = location;
  if (!hash && !/[?&](bd|code|game)=/i.test(search)) return;
  history.replaceState({ game: session.peek()?.id }, "", pathname);
  await work("opening", async (ask) => {
    const reading = await ask("read", { bytes: new TextEncoder().encode(href) });
    const [game] = reading.games;
    if (!game) {
      notify({ text: words.peek().badLink(reading.error?.cause ?? "") });
      return;
    }
    if (reading.passedOverWork) notify({ text: words.peek().passedOverWork });
    const { puzzle, position } = fromGame(game);
    const verdict = await ask("verdict", { game: puzzle });
    if (verdict === "unique") await take(ask, { ...puzzle, level: undefined }, position);
    else edit({ puzzle, position });
  });
}

/** The game that this tab had, or else the latest one, or else a new one. */
export async function openLatest(): Promise<void> {
  const own = (history.state as { game?: string } | null)?.game;
  const games = allGames();
  const latest = games.find(({ id }) => id === own) ?? games[0];
  await (latest
    ? openSaved(latest.id)
    : openNew({ ...settings.peek().kind, rules: "str8ts", size: 9 }));
}
