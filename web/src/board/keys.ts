// What a key means on a board, whatever the keyboard's layout.

export type Intent =
  | { kind: "figure"; figure: number; shifted: boolean }
  | { kind: "move"; by: [down: number, across: number]; adds: boolean }
  | { kind: "erase" | "undo" | "redo" | "all" | "escape" }
  | { kind: "letter"; letter: string };

export type Key = Pick<
  KeyboardEvent,
  "key" | "code" | "shiftKey" | "ctrlKey" | "metaKey" | "altKey" | "getModifierState"
>;

const ARROWS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

function figureOf(event: Key): Intent | undefined {
  const [, block, figure] = /^(Digit|Numpad)(\d)$/.exec(event.code) ?? [];
  const isTyped = /^\d$/.test(event.key);
  if (!block) {
    return isTyped ? { kind: "figure", figure: Number(event.key), shifted: false } : undefined;
  }
  const isRenamed = block === "Numpad" && !isTyped;
  if (isRenamed && !event.getModifierState("NumLock")) return undefined;
  // Windows reports Shift with the number pad as End, Home or an arrow, and hides the Shift.
  return { kind: "figure", figure: Number(figure), shifted: event.shiftKey || isRenamed };
}

export function intentOf(event: Key): Intent | undefined {
  const letter = event.key.toLowerCase();
  if (event.altKey) return undefined;
  if (event.ctrlKey || event.metaKey) {
    if (letter === "z") return { kind: event.shiftKey ? "redo" : "undo" };
    if (letter === "y") return { kind: "redo" };
    return letter === "a" ? { kind: "all" } : undefined;
  }
  const [figure, by] = [figureOf(event), ARROWS[event.key]];
  if (figure) return figure;
  if (by) return { kind: "move", by, adds: event.shiftKey };
  if (event.key === "Delete" || event.key === "Backspace") return { kind: "erase" };
  if (event.key === "Escape") return { kind: "escape" };
  return letter.length === 1 ? { kind: "letter", letter } : undefined;
}

type Timer = ReturnType<typeof setTimeout>;

/** How long a figure that may start a larger number waits for the next. */
const PATIENCE_MS = 600;

/** Joins typed figures into the numbers of a large grid. */
export class Typist {
  #held: { figure: number; enter: (digit: number) => void; timer: Timer } | undefined;

  /** Calls `enter` with a number from 0 to `size`, now or soon, unless the figure is too large. */
  type(figure: number, size: number, enter: (digit: number) => void): void {
    const joined = this.#held ? this.#held.figure * 10 + figure : Infinity;
    if (joined <= size) {
      this.flush(joined);
      return;
    }
    this.flush();
    if (figure > 0 && figure * 10 <= size) {
      this.#held = { figure, enter, timer: setTimeout(() => this.flush(), PATIENCE_MS) };
    } else if (figure <= size) {
      enter(figure);
    }
  }

  /** Waits no longer. */
  flush(digit?: number): void {
    const held = this.#held;
    this.#held = undefined;
    clearTimeout(held?.timer);
    held?.enter(digit ?? held.figure);
  }
}
