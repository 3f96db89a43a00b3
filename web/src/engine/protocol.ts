// What `web/engine` takes and gives. Do not edit: `npm run types` writes it from the Rust types.

export interface Calls {
  catalogue: { request: NoRequest; answer: Catalogue };
  generate: { request: GenerateRequest; answer: Game };
  practise: { request: PracticeRequest; answer: Game };
  layout: { request: OnGame; answer: UnitLayout };
  status: { request: StatusRequest; answer: Status };
  candidates: { request: OnGame; answer: Array<Mark> };
  lines: { request: OnGame; answer: Array<LineDigits> };
  read: { request: ReadRequest; answer: Reading };
  write: { request: OnGame; answer: Written };
  solution: { request: OnGame; answer: Grid };
  verdict: { request: OnGame; answer: Verdict };
  level: { request: OnGame; answer: Level };
  diagnose: { request: WithSettings; answer: Diagnosis };
  possible: { request: OnGame; answer: Array<Mark> };
  count: { request: OnGame; answer: Count };
  advise: { request: OnGame; answer: Advice };
  complete: { request: CompleteRequest; answer: Array<Mark> };
  hint: { request: WithSettings; answer: DrawnHint };
  walk: { request: WithSettings; answer: Array<DrawnStep> };
}

/**
 * A clue that a draft could get.
 */
export type Addition = {
  /**
   * Its cell, which keeps its colour.
   */
  cell: Cell;
  /**
   * Its digit.
   */
  digit: Digit;
  /**
   * How many solutions it leaves. If the draft has more than the limit, these are counted up to
   * 1,000 at most.
   */
  count: number;
  /**
   * Whether that count is exact, and not "at least".
   */
  complete: boolean;
  /**
   * If it leaves exactly one solution, the level of the puzzle then.
   */
  level?: Level;
};

/**
 * The best few clues to add, and to take out.
 */
export type Advice = { additions: Array<Addition>; removals: Array<Removal> };

export type Catalogue = {
  rules: Array<RuleSet>;
  levels: Array<LevelTitle>;
  techniques: Array<TechniqueTitle>;
  /**
   * The name of each row in the notation `a1`.
   */
  rowLetters: Array<string>;
};

/**
 * A position in a grid. It prints as `r3c7`, counted from 1.
 */
export type Cell = string;

export type CellAfterStep = {
  /**
   * 0 for none.
   */
  entry: number;
  marks: Array<Digit>;
};

export type CompleteRequest = { game: Game; level: string; seed: string };

export type Correction = { text: string; changes: Array<Fix> };

export type Count = {
  count: number;
  /**
   * Whether the count is exact, and not "at least".
   */
  complete: boolean;
};

export type Diagnosis = {
  /**
   * The rule that the clues visibly break, if they do.
   */
  broken: string | null;
  conflict: Array<Mark>;
  suspects: Array<Mark>;
  /**
   * The likeliest comes first.
   */
  corrections: Array<Correction>;
  /**
   * Whether the first of them is likelier than a missing clue.
   */
  blamesLayout: boolean;
  ambiguous: Array<Cell>;
  suggested: Array<Mark>;
};

/**
 * A number from 1 to 64.
 */
export type Digit = number;

export type DrawnHint = {
  /**
   * There is none if an entry is wrong or the grid is finished.
   */
  nudge: Nudge | null;
  steps: Array<DrawnStep>;
};

/**
 * A step, with the candidates that it rests on and the cells as it leaves them.
 */
export type DrawnStep = {
  technique: Technique;
  key: boolean;
  text: string;
  because: Array<Cell>;
  place: Array<Mark>;
  remove: Array<Mark>;
  candidates: Array<Mark>;
  /**
   * Each count by Setti's rule, with its sentences.
   */
  counts: Array<[LineCount, string]>;
  chains: Array<Array<Link>>;
  /**
   * A trial's steps, which hold only under its assumption.
   */
  steps: Array<DrawnStep>;
  after: { [key in Cell]: CellAfterStep };
};

/**
 * One change to a puzzle, as the cell is afterwards: a clue has another digit, or a cell the
 * other colour.
 */
export type Fix = {
  /**
   * The cell.
   */
  cell: Cell;
  /**
   * Its clue. JSON has 0 for none.
   */
  digit: number;
  /**
   * Whether it is black.
   */
  black: boolean;
};

/**
 * The keys of a game, with which every result's object starts.
 */
export type Game = {
  name: string | null;
  rules: string;
  digits: Grid;
  black: Array<Array<boolean>>;
  entries?: Array<Mark>;
  pencil?: Array<Mark>;
  unread?: Array<Cell>;
  level?: string;
  seed?: string;
};

export type GenerateRequest = { rules: string; size: number; level: string; seed: string };

/**
 * A square of cells, each with a digit or none. Index it with a [`Cell`].
 */
export type Grid = number[][];

/**
 * A level of difficulty, from the easiest on.
 */
export type Level = "gentle" | "moderate" | "tough" | "diabolical" | "extreme";

export type LevelTitle = { name: Level; title: string };

/**
 * One count by Setti's rule: the lines of one direction that have or need a digit, and the
 * crossing lines that can hold it.
 */
export type LineCount = {
  /**
   * The digit.
   */
  digit: Digit;
  /**
   * The rows that are counted, from 1.
   */
  rows: Array<number>;
  /**
   * The columns that are counted, from 1.
   */
  columns: Array<number>;
};

export type LineDigits = { required: Array<Digit>; forbidden: Array<Digit> };

/**
 * That one statement follows from another, on the board as it stands before the step.
 */
export type Link = {
  /**
   * What is supposed. In JSON it is `if`.
   */
  if: Statement;
  /**
   * What follows.
   */
  then: Statement;
  /**
   * What it follows from.
   */
  by: LinkKind;
  /**
   * The cells that it looks at.
   */
  because: Array<Cell>;
  /**
   * The lines that it counts, if it follows from Setti's rule.
   */
  count?: LineCount;
  /**
   * The link in words.
   */
  text: string;
};

/**
 * What a link follows from.
 */
export type LinkKind = "direct" | "cell" | "place" | "compartment" | "line" | "fish" | "setti";

/**
 * A digit in a cell: a clue, an entry or a candidate. It prints as `r3c7=5`.
 */
export type Mark = {
  /**
   * Where.
   */
  cell: Cell;
  /**
   * What.
   */
  digit: Digit;
};

/**
 * Where a player's work differs from the solution. It gives no right digit away.
 */
export type Mistakes = {
  /**
   * The entries that have another digit than the solution.
   */
  wrong: Array<Mark>;
  /**
   * The empty cells whose pencil marks lack the solution's digit.
   */
  missing: Array<Cell>;
};

export type NoRequest = Record<symbol, never>;

/**
 * How sentences and boards name cells. In the keys of JSON a cell is always `r3c7`.
 *
 * ```
 * use str8ts_sat::{Cell, Notation};
 *
 * assert_eq!(Notation::A1.cell(Cell::new(8, 1)), "J2");
 * assert_eq!(Notation::A1.rewrite("Row 3 needs 5 in r3c7."), "Row C needs 5 in C7.");
 * ```
 */
export type Notation = "rc" | "a1";

/**
 * Where to look and with which technique. It names no digit.
 */
export type Nudge = {
  /**
   * The technique.
   */
  technique: Technique;
  /**
   * The cells that get a digit or lose a candidate.
   */
  cells: Array<Cell>;
  /**
   * The cells that the reasoning looks at.
   */
  because: Array<Cell>;
  /**
   * The same in words.
   */
  text: string;
};

/**
 * A size, and the levels that the generator reaches at it.
 */
export type Offer = { size: number; levels: Array<string> };

/**
 * The request of a call that needs only a game.
 */
export type OnGame = { game: Game };

export type PracticeRequest = { rules: string; technique: string; seed: string };

export type ReadRequest = { text: string; format?: string };

export type Reading = {
  games: Array<Game>;
  /**
   * The first error. Puzzles before and after it are still read.
   */
  error: ReadingError | null;
  hasMore: boolean;
  passedOverWork: boolean;
};

export type ReadingError = {
  line: number;
  column: number;
  cause: string;
  /**
   * The formats that would settle it, if the text is ambiguous.
   */
  formats: Array<string>;
};

/**
 * A clue that a puzzle can do without.
 */
export type Removal = {
  /**
   * Its cell, which keeps its colour.
   */
  cell: Cell;
  /**
   * The level without it.
   */
  level: Level;
  /**
   * The score without it.
   */
  score: number;
};

export type RuleSet = {
  name: string;
  title: string;
  instructions: Array<string>;
  /**
   * What the generator makes.
   */
  offers: Array<Offer>;
  /**
   * The techniques that can be practised.
   */
  practice: Array<string>;
  /**
   * The sizes for the editor.
   */
  sizes: Array<number>;
  hasBlack: boolean;
};

/**
 * That one of some cells holds a digit, or that none does.
 */
export type Statement = {
  /**
   * One cell, a compartment, or a whole unit with its black cells.
   */
  cells: Array<Cell>;
  /**
   * The digit.
   */
  digit: Digit;
  /**
   * Whether one of them holds it.
   */
  holds: boolean;
};

export type Status = {
  clashes: Array<Mark>;
  mistakes: Mistakes;
  isFull: boolean;
  /**
   * Whether the verifier accepts the entries.
   */
  isSolved: boolean;
};

export type StatusRequest = {
  game: Game;
  /**
   * What the call `solution` gave, so that no move has to solve the puzzle again.
   */
  solution: Grid;
};

/**
 * A way of reasoning, under the name that players use, from the easiest on.
 * `docs/techniques.md` describes each.
 */
export type Technique =
  | "elimination"
  | "single"
  | "hidden-single"
  | "compartment-range"
  | "stranded-digits"
  | "split-compartment"
  | "mind-the-gap"
  | "sure-candidates"
  | "box-line"
  | "naked-set"
  | "hidden-set"
  | "compartment-combinations"
  | "locked-compartments"
  | "whole-line"
  | "required-digit"
  | "forbidden-digit"
  | "fish"
  | "setti"
  | "y-wing"
  | "xyz-wing"
  | "uniqueness"
  | "alternating-chain"
  | "case-split"
  | "trial"
  | "assumption"
  | "contradiction";

export type TechniqueTitle = { name: Technique; title: string; description: string };

export type UnitLayout = {
  /**
   * The sets of cells in which no digit repeats.
   */
  units: Array<Array<Cell>>;
  compartments: Array<Array<Cell>>;
  diagonals: Array<Cell>;
  /**
   * The height and the width.
   */
  boxShape: [number, number];
};

/**
 * What is known about a puzzle's solutions.
 */
export type Verdict = "unique" | "multiple" | "none" | "solved" | "unknown";

/**
 * The request of a call whose answer depends on the player's settings.
 */
export type WithSettings = {
  game: Game;
  notes?: boolean;
  assumesUnique?: boolean;
  notation?: Notation;
};

export type Written = { query: string; text: string };
