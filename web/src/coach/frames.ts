// A step as pictures, each with its sentence. A chain or a trial is stated, walked, and concluded.

import type { Overlay } from "../board/overlay.ts";
import type { DrawnStep } from "../engine/protocol.ts";
import { type Cell, cellsOf, digitsIn } from "../game/cell.ts";
import { type Position, after } from "../game/position.ts";

type Count = [index: number, count: number];

export interface Frame {
  technique: string;
  text: string;
  position: Position;
  overlay: Overlay;
  /** Which case of a split, and which link of its chain. */
  case?: Count;
  link?: Count;
  isConclusion?: boolean;
}

/** To outline more cells than this would show nothing. */
const MOST_SUBJECTS = 9;

/** `supposed` is there inside a trial, and holds the cells that it has filled. */
export function framesOf(step: DrawnStep, before: Position, supposed?: readonly Cell[]): Frame[] {
  const { technique, text, candidates, chains } = step;
  const marks = cellsOf(candidates).map((cell) => ({
    [cell]: { marks: digitsIn(candidates, cell) },
  }));
  const position = after(before, marks);
  const subjects = cellsOf(step.place.length ? step.place : step.remove);
  const overlay: Overlay = {
    supposed,
    subjects: subjects.length > MOST_SUBJECTS ? [] : subjects,
    reasons: chains.length ? [] : step.because,
    placed: step.place,
    struck: step.remove,
    links: chains.length ? chains.flat() : undefined,
  };
  const whole = { technique, text, position, overlay };
  const links = chains.flatMap((chain, which) =>
    chain.map((link, index): Frame => ({
      ...whole,
      text: link.text,
      overlay: { supposed, reasons: link.because, links: chain.slice(0, index + 1), current: link },
      case: chains.length > 1 ? [which + 1, chains.length] : undefined,
      link: [index + 1, chain.length],
    })),
  );
  const parts = [...links, ...framesOfAll(step.steps, before, supposed ?? []).flat()];
  return parts.length ? [whole, ...parts, { ...whole, isConclusion: true }] : [whole];
}

/** The frames of each step in turn. */
export function framesOfAll(
  steps: DrawnStep[],
  start: Position,
  supposed?: readonly Cell[],
): Frame[][] {
  let position = start;
  return steps.map((step) => {
    supposed &&= [...supposed, ...cellsOf(step.place)];
    const frames = framesOf(step, position, supposed);
    position = after(position, [step.after]);
    return frames;
  });
}
