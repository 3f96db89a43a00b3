// What the app stores. Every later release must open these records, so any change but a new
// optional key needs a new version and a migration. `tests/data/storage-1.json` holds version 1.

import * as v from "valibot";
import { allCells } from "../game/cell.ts";
import { COLOUR_COUNT, type Move } from "../game/position.ts";
import { type Puzzle, isFillable, sizeOf } from "../game/puzzle.ts";

export const VERSION = 1;

/** The latest time that a `Date` can hold. */
const MAX_DATE_MS = 8.64e15;

const version = v.literal(VERSION);
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const timestamp = v.pipe(count, v.maxValue(MAX_DATE_MS));
const cell = v.pipe(v.string(), v.regex(/^r[1-9]\d?c[1-9]\d?$/));
const day = v.nullable(v.pipe(v.string(), v.isoDate()));
const marks = v.array(v.pipe(count, v.minValue(1)));
const cellWork = v.object({
  entry: count,
  marks,
  covered: v.optional(marks),
  colour: v.pipe(count, v.maxValue(COLOUR_COUNT)),
});
const position = v.record(cell, cellWork);

const puzzle = v.pipe(
  v.object({
    name: v.nullable(v.string()),
    rules: v.string(),
    digits: v.pipe(v.array(v.array(count)), v.nonEmpty()),
    black: v.array(v.array(v.boolean())),
    level: v.optional(v.string()),
  }),
  v.check(({ digits, black }) => {
    const isSquare = [black, ...digits, ...black].every((row) => row.length === digits.length);
    return isSquare && digits.flat().every((digit) => digit <= digits.length);
  }),
);

/**
 * Whether all entries and pencil marks are in fillable cells, and no larger than the grid's size.
 */
export function workFitsPuzzle(puzzle: Puzzle, work: readonly Move[]): boolean {
  return work.flatMap(Object.entries<Move[string]>).every(([name, own]) => {
    const largest = Math.max(own.entry ?? 0, ...(own.marks ?? []), ...(own.covered ?? []));
    return largest <= (isFillable(puzzle, name) ? sizeOf(puzzle) : 0);
  });
}

export const savedGame = v.pipe(
  v.object({
    version,
    puzzle,
    /** The date, if it is a puzzle of the day. */
    day,
    /** The technique, if the game was made to practise one. */
    practice: v.optional(v.string()),
    history: v.object({
      start: position,
      moves: v.array(v.record(cell, v.partial(cellWork))),
      played: count,
    }),
    savePoint: v.nullable(position),
    hints: count,
    /** How many mistakes the app has pointed out by comparing with the solution. */
    mistakesShown: v.optional(count),
    /** A key for each hint and mistake that has been counted, so that none counts twice. */
    countedHelp: v.optional(v.array(v.string())),
    /** Whether some digits were not entered in this game, or the puzzle had been solved before. */
    hadHeadStart: v.optional(v.boolean()),
    /** Whether the player has been asked what to do about unfinished pencil marks. */
    wasAskedAboutMarks: v.optional(v.boolean()),
    isSolved: v.boolean(),
    /** When it was last open, and when it last changed, in milliseconds since 1970. */
    playedAt: timestamp,
    changedAt: v.optional(timestamp),
  }),
  v.check(({ history }) => history.played <= history.moves.length),
  v.check((game) => {
    const { start, moves } = game.history;
    return workFitsPuzzle(game.puzzle, [start, ...moves, game.savePoint ?? {}]);
  }),
);

/** A game's time is a separate record, so that saving it cannot overwrite another tab's move. */
export const savedClock = v.object({ version, seconds: count });

/** What is left of a solved game once it is deleted. */
export const savedResult = v.object({
  version,
  rules: v.string(),
  size: count,
  level: v.optional(v.string()),
  day,
  /** Only for a game that was solved without help or a head start. */
  seconds: v.nullable(count),
});

export const savedDraft = v.pipe(
  v.object({
    version,
    puzzle,
    position,
    /** Only for a picture: the cells that were hard to read, and are not yet confirmed. */
    doubtful: v.optional(v.array(cell)),
    /** Those of them that hold the player's writing, which could not be read. */
    unread: v.optional(v.array(cell)),
    /** What did not fit when the rules or the size were changed. */
    setAside: v.optional(
      v.object({
        clues: v.record(cell, v.object({ digit: count, black: v.boolean() })),
        position,
        doubtful: v.array(cell),
      }),
    ),
    /** The game whose puzzle is being corrected, with its position when that began. */
    game: v.optional(v.object({ id: v.string(), position })),
    /** Whether it is a game now, and has not been edited since. It is then not worth keeping. */
    isPlayed: v.optional(v.boolean()),
    editedAt: v.optional(timestamp),
  }),
  v.check((draft) => workFitsPuzzle(draft.puzzle, [draft.position])),
  v.check(({ puzzle, doubtful = [] }) => {
    return doubtful.every((name) => allCells(sizeOf(puzzle)).includes(name));
  }),
);

export const savedSettings = v.object({
  version,
  language: v.optional(v.picklist(["auto", "en", "de"]), "auto"),
  theme: v.optional(v.picklist(["auto", "light", "dark"]), "auto"),
  errors: v.optional(v.picklist(["off", "clashes", "wrong"]), "clashes"),
  showsTimer: v.optional(v.boolean(), true),
  highlightsDigit: v.optional(v.boolean(), true),
  highlightsCompartments: v.optional(v.boolean(), true),
  /** Whether entering a digit strikes it from the pencil marks in the cell's units. */
  tidiesMarks: v.optional(v.boolean(), true),
  /** Whether pencil marks are notes, and not each cell's full list of candidates. */
  marksAreNotes: v.optional(v.boolean(), false),
  showsLineDigits: v.optional(v.boolean(), false),
  assumesUnique: v.optional(v.boolean(), false),
  notation: v.optional(v.picklist(["rc", "a1"]), "rc"),
  /** Whether the editor helps to set a puzzle, with the symmetry and the level that it aims at. */
  showsWorkbench: v.optional(v.boolean(), false),
  draftSymmetry: v.optional(v.picklist(["none", "point", "mirror", "diagonal"]), "none"),
  draftLevel: v.optional(v.string(), "tough"),
  /** The rule sets whose instructions the player has dismissed. */
  knownRules: v.optional(v.array(v.string()), []),
  /** Whether the player has been told that the browser may delete the games. */
  knowsStorageRisk: v.optional(v.boolean(), false),
  /** The last choice in the dialog for a new game. */
  kind: v.optional(v.object({ rules: v.string(), size: count, level: v.string() }), {
    rules: "str8ts",
    size: 9,
    level: "gentle",
  }),
});

const id = v.pipe(v.string(), v.regex(/^[\w-]+$/));

/** A file with all that the app stores. */
export const savedBackup = v.object({
  app: v.literal("str8ts"),
  version,
  settings: savedSettings,
  games: v.record(id, v.object({ game: savedGame, seconds: count })),
  results: v.record(id, savedResult),
  drafts: v.record(id, savedDraft),
});

/** When a game last changed. If its record does not say, the time it was last open stands in. */
export function changeTime(game: SavedGame): number {
  return game.changedAt ?? game.playedAt;
}

export type Backup = v.InferOutput<typeof savedBackup>;
export type Result = v.InferOutput<typeof savedResult>;
export type SavedGame = v.InferOutput<typeof savedGame>;
export type Draft = v.InferOutput<typeof savedDraft>;
export type Settings = v.InferOutput<typeof savedSettings>;
