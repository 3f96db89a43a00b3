// The help that is showing: a check, a hint at one of its stages, or a walk-through.

import { computed, effect, signal } from "@preact/signals";
import type { Overlay } from "../board/overlay.ts";
import type { DrawnStep, Mistakes, Nudge } from "../engine/protocol.ts";
import type { Ask } from "../engine/thread.ts";
import { cellsOf } from "../game/cell.ts";
import { isSound, lastSound } from "../game/mistakes.ts";
import { clear } from "../game/moves.ts";
import { type Position, after, isSamePosition, toGame } from "../game/position.ts";
import { job, work } from "../state/engine.ts";
import { type Session, session } from "../state/session.ts";
import { language, words } from "../state/settings.ts";
import { type Frame, framesOfAll } from "./frames.ts";

/** Steps from a position, and the frame that is showing. */
export interface Lesson {
  start: Position;
  steps: DrawnStep[];
  frames: (Frame & { step: number })[];
  index: number;
}

export type Help =
  | { kind: "check"; mistakes: Mistakes; soundAt: number | undefined; isBeforeHint: boolean }
  | { kind: "nudge"; nudge: Nudge; lesson: Lesson }
  | { kind: "step"; lesson: Lesson }
  | { kind: "walk"; lesson: Lesson; isFromStart: boolean };

/** What help was given for. It is void once any of this has changed. */
interface Occasion {
  session: Session;
  position: Position;
  language: string;
}

const given = signal<{ help: Help; occasion: Occasion } | null>(null);

export const help = computed(() => given.value?.help);

function occasionIn(current: Session): Occasion {
  return { session: current, position: current.position.peek(), language: language.peek() };
}

effect(() => {
  const occasion = given.value?.occasion;
  if (!occasion) return;
  const isStillSo = occasion.session === session.value && occasion.language === language.value;
  if (!isStillSo || !isSamePosition(occasion.position, occasion.session.position.value)) dismiss();
});

addEventListener("beforeprint", dismiss);

export function dismiss(): void {
  given.value = null;
}

function change(next: Help): void {
  const occasion = given.peek()?.occasion;
  if (occasion) given.value = { help: next, occasion };
}

function lessonOf(steps: DrawnStep[], start: Position): Lesson {
  const frames = framesOfAll(steps, start).flatMap((own, step) =>
    own.map((frame) => ({ ...frame, step })),
  );
  return { start, steps, frames, index: 0 };
}

/** Shows whether the position has mistakes, and how far back it had none. */
export async function check(current: Session, { isBeforeHint = false } = {}): Promise<void> {
  const [occasion, { history }] = [occasionIn(current), current.game.peek()];
  const mistakesIn = async (position: Position) => (await current.statusOf(position)).mistakes;
  const mistakes = await mistakesIn(occasion.position);
  const soundAt = await lastSound(history, mistakesIn);
  given.value = { help: { kind: "check", mistakes, soundAt, isBeforeHint }, occasion };
}

/** Help for this puzzle must not cancel the making of the next. */
async function think(task: (ask: Ask) => Promise<void>): Promise<void> {
  if (job.peek()?.kind !== "making") await work("thinking", task);
}

function countHint(current: Session): void {
  current.update(({ hints, isSolved }) => (isSolved ? {} : { hints: hints + 1 }));
}

/** Where to look. Pencil marks that lack their digit are taken for none, and left as they are. */
export function nudge(current: Session): Promise<void> {
  const occasion = occasionIn(current);
  return think(async (ask) => {
    const game = toGame(current.game.peek().puzzle, occasion.position);
    const { missing, nudge, steps } = await ask("hint", { game });
    if (!nudge) return;
    const trusted = after(occasion.position, [clear(missing, "marks")]);
    const lesson = { ...lessonOf(steps, trusted), start: occasion.position };
    given.value = { help: { kind: "nudge", nudge, lesson }, occasion };
    countHint(current);
  });
}

/** The next stage of a hint: where to look, the step, and then writing it in. */
export async function hint(current: Session): Promise<void> {
  const now = help.peek();
  if (current.game.peek().isSolved) return;
  if (now?.kind === "nudge") change({ kind: "step", lesson: now.lesson });
  else if (now?.kind === "step") apply(current, now.lesson, now.lesson.steps.length);
  else if (isSound((await current.statusOf(current.position.peek())).mistakes))
    await nudge(current);
  else await check(current, { isBeforeHint: true });
}

/** Whether a walk-through can start from the player's own work. */
export function hasOwnStart(current: Session): boolean {
  const isFresh = isSamePosition(current.position.peek(), {});
  return !isFresh && !current.game.peek().isSolved && isSound(current.mistakes.value);
}

export function walk(current: Session, isFromStart: boolean): Promise<void> {
  const occasion = occasionIn(current);
  const start = isFromStart ? {} : occasion.position;
  return think(async (ask) => {
    const steps = await ask("walk", { game: toGame(current.game.peek().puzzle, start) });
    if (help.peek()?.kind !== "walk") countHint(current);
    const lesson = lessonOf(steps, start);
    const position = after(start, movesOf(lesson, steps.length));
    const end = { technique: "", text: words.peek().walk.end, position, overlay: {} };
    lesson.frames.push({ ...end, step: steps.length });
    given.value = { help: { kind: "walk", lesson, isFromStart }, occasion };
  });
}

function movesOf(lesson: Lesson, count: number) {
  return lesson.steps.slice(0, count).map((step) => step.after);
}

/** Puts the position after so many steps on the board, as one move. */
export function apply(current: Session, lesson: Lesson, count: number): void {
  dismiss();
  current.goTo(after(lesson.start, movesOf(lesson, count)));
}

/** The lesson, if one is being shown frame by frame. */
export const lesson = computed(() => {
  const now = help.value;
  return now?.kind === "step" || now?.kind === "walk" ? now.lesson : undefined;
});

export const frame = computed(() => lesson.value?.frames[lesson.value.index]);

export function turnTo(index: number): void {
  const now = help.peek();
  if (now && "lesson" in now && now.lesson.frames[index]) {
    change({ ...now, lesson: { ...now.lesson, index } });
  }
}

export const overlay = computed((): Overlay => {
  const now = help.value;
  if (now?.kind === "check")
    return { faults: [...cellsOf(now.mistakes.wrong), ...now.mistakes.missing] };
  if (now?.kind === "nudge") return { subjects: now.nudge.cells, reasons: now.nudge.because };
  return frame.value?.overlay ?? {};
});
