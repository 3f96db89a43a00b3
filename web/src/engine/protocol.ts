// What `web/engine` takes and gives.

import type { Cell, Mark } from "../game/cell.ts";
import type { Solution } from "../game/mistakes.ts";
import type { Game, Move } from "../game/position.ts";
import type { Clue, Puzzle } from "../game/puzzle.ts";

export interface RuleSet {
  name: string;
  title: string;
  instructions: string[];
  /** What the generator makes. */
  offers: { size: number; levels: string[] }[];
  /** The techniques that can be practised. */
  practice: string[];
  /** The sizes for the editor. */
  sizes: number[];
  hasBlack: boolean;
}

export interface Catalogue {
  rules: RuleSet[];
  levels: { name: string; title: string }[];
  techniques: { name: string; title: string; description: string }[];
}

export interface Kind {
  rules: string;
  size: number;
  level: string;
}

export interface Layout {
  units: Cell[][];
  compartments: Cell[][];
  diagonals: Cell[];
  boxShape: [height: number, width: number];
}

export interface Statement {
  cells: Cell[];
  digit: number;
  holds: boolean;
}

export interface Link {
  if: Statement;
  then: Statement;
  because: Cell[];
  text: string;
}

export interface Step {
  technique: string;
  text: string;
  because: Cell[];
  place: Mark[];
  remove: Mark[];
  candidates: Mark[];
  chains: Link[][];
  /** A trial's steps, which hold only under its assumption. */
  steps: Step[];
  after: Move;
}

export interface Nudge {
  technique: string;
  cells: Cell[];
  because: Cell[];
  text: string;
}

export type Verdict = "unique" | "multiple" | "none";

export type Fix = { cell: Cell } & Clue;

export interface Diagnosis {
  broken: string | null;
  conflict: Mark[];
  suspects: Mark[];
  fixes: Fix[];
  ambiguous: Cell[];
  suggested: Mark[];
}

export interface ReadFault {
  line: number;
  column: number;
  cause: string;
  formats: string[];
}

export interface Reading {
  games: Game[];
  fault: ReadFault | null;
  hasMore: boolean;
  passedOverWork: boolean;
}

export interface Written {
  query: string;
  text: string;
}

interface OnGame<Answer> {
  request: { game: Game };
  answer: Answer;
}

export interface Calls {
  catalogue: { request: object; answer: Catalogue };
  generate: { request: Kind & { seed: string }; answer: Puzzle };
  practise: { request: { rules: string; technique: string; seed: string }; answer: Game };
  read: { request: { bytes: Uint8Array; format?: string }; answer: Reading };
  layout: OnGame<Layout>;
  solution: OnGame<Solution>;
  status: OnGame<{ clashes: Mark[]; solved: boolean }>;
  candidates: OnGame<Mark[]>;
  write: OnGame<Written>;
  verdict: OnGame<Verdict>;
  level: OnGame<string>;
  diagnose: OnGame<Diagnosis>;
  hint: OnGame<{ nudge: Nudge | null; steps: Step[] }>;
  walk: OnGame<Step[]>;
}

export type Ask = <Call extends keyof Calls>(
  call: Call,
  request: Calls[Call]["request"],
) => Promise<Calls[Call]["answer"]>;
