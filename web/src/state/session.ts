// The game on the board. Every change goes through `update`, which saves it.

import { batch, computed, signal } from "@preact/signals";
import type { Grid, Mistakes, Status, UnitLayout } from "../engine/protocol.ts";
import type { Ask } from "../engine/thread.ts";
import { type Cell, cellsOf } from "../game/cell.ts";
import { type History, historyFrom, positionOf, rewound, withMove } from "../game/history.ts";
import { withMarksBack } from "../game/marks-back.ts";
import { type Move, type Position, isSamePosition, moveBetween, toGame } from "../game/position.ts";
import type { SavedGame } from "../storage/schema.ts";
import { ask } from "./engine.ts";
import { reportError } from "./notices.ts";
import { gameName, loadGame, saveGame } from "./saved-games.ts";
import { watch } from "./store.ts";
import { screen } from "./view.ts";

export class Session {
  readonly game;
  readonly position;
  /** The cells whose entries break a rule by sight. */
  readonly clashes = signal<readonly Cell[]>([]);
  /** Where the position differs from the solution. */
  readonly mistakes = signal<Mistakes>({ wrong: [], missing: [] });
  /** Whether every cell has an entry, and the verifier refuses them. */
  readonly isFullButWrong = signal(false);

  constructor(
    readonly id: string,
    game: SavedGame,
    readonly layout: UnitLayout,
    readonly solution: Grid,
  ) {
    this.game = signal(game);
    this.position = computed(() => positionOf(this.game.value.history));
  }

  /** Starts from the stored game, which another tab may have changed. */
  update(change: (game: SavedGame) => Partial<SavedGame>): void {
    const latest = loadGame(this.id) ?? this.game.peek();
    const next = { ...latest, ...change(latest), playedAt: Date.now() };
    saveGame(this.id, next);
    this.adopt(next);
  }

  adopt(game: SavedGame): void {
    this.game.value = game;
    this.#judge().catch(reportError);
  }

  /** A solved game stays as it is. */
  rewrite(change: (history: History) => History): void {
    this.update((game) => (game.isSolved ? {} : { history: change(game.history) }));
  }

  play(move: (position: Position) => Move): void {
    this.rewrite((history) => withMove(history, withMarksBack(history, move(positionOf(history)))));
  }

  /** Puts a whole position on the board, as one move. */
  goTo(position: Position): void {
    this.rewrite((history) => withMove(history, moveBetween(positionOf(history), position)));
  }

  /** Undoes moves, or with a positive number redoes them. */
  shift(moves: number): void {
    this.rewrite((history) => rewound(history, history.played + moves));
  }

  /** What the engine says of a position in this game. */
  statusOf(position: Position): Promise<Status> {
    const game = toGame(this.game.peek().puzzle, position);
    return ask("status", { game, solution: this.solution });
  }

  async #judge(): Promise<void> {
    const position = this.position.peek();
    const { clashes, mistakes, isFull, isSolved } = await this.statusOf(position);
    if (!isSamePosition(position, this.position.peek())) return;
    batch(() => {
      this.clashes.value = cellsOf(clashes);
      this.mistakes.value = mistakes;
      this.isFullButWrong.value = isFull && !isSolved;
    });
    if (isSolved && !this.game.peek().isSolved) {
      // Its moves are of no more use, and would fill the storage in time.
      const history = historyFrom(positionOfEntries(position));
      this.update(() => ({ isSolved: true, history, savePoint: null }));
    }
  }
}

function positionOfEntries(position: Position): Position {
  const squares = Object.entries(position).filter(([, { entry }]) => entry);
  return Object.fromEntries(
    squares.map(([cell, { entry }]) => [cell, { entry, marks: [], colour: 0 }]),
  );
}

export const session = signal<Session | null>(null);

/** Puts a game on the board. The tab's history remembers which, so that a reload finds it. */
export async function openSession(slowly: Ask, id: string, game: SavedGame): Promise<void> {
  const layout = await slowly("layout", { game: game.puzzle });
  const solution = await slowly("solution", { game: game.puzzle });
  const opened = new Session(id, game, layout, solution);
  opened.update(() => ({}));
  history.replaceState({ game: id }, "");
  batch(() => {
    session.value = opened;
    screen.value = "play";
  });
  if (game.puzzle.level) return;
  // Grading a large grid takes seconds, in which the game may begin.
  const level = await slowly("level", { game: game.puzzle });
  opened.update(({ puzzle }) => ({ puzzle: { ...puzzle, level } }));
}

watch(
  () => gameName(session.peek()?.id ?? ""),
  () => {
    const current = session.peek();
    const game = current && loadGame(current.id);
    if (game) current.adopt(game);
  },
);
