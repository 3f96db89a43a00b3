// What a key or a touch does to the game: the mode, the chosen cells, and the key that is held.

import { batch, computed, effect, signal } from "@preact/signals";
import { Selection } from "../board/selection.ts";
import type { Touch } from "../board/strokes.ts";
import type { Cell } from "../game/cell.ts";
import { clear, enter, erase, mark, paint } from "../game/moves.ts";
import { type Move, type Position, workAt } from "../game/position.ts";
import { clueAt, isOpen } from "../game/puzzle.ts";
import { type Session, session } from "../state/session.ts";
import { settings } from "../state/settings.ts";

export const MODES = ["entry", "marks", "colour"] as const;
export type Mode = (typeof MODES)[number];
const SHIFTED: Record<Mode, Mode> = { entry: "marks", marks: "entry", colour: "colour" };

export const selection = new Selection();
export const mode = signal<Mode>("entry");
/** Whether keys are held, for the cells that are touched next. */
export const isKeyFirst = signal(false);
/** The key that was pressed last with no cell to take it. 0 erases. */
export const held = signal<number | undefined>(undefined);

effect(() => {
  if (!session.value) return;
  selection.reset();
  [mode.value, held.value] = ["entry", undefined];
});

export function setMode(next: Mode): void {
  if (next === "colour" || mode.peek() === "colour") held.value = undefined;
  mode.value = next;
}

export function toggleKeyFirst(): void {
  batch(() => {
    [isKeyFirst.value, held.value] = [!isKeyFirst.peek(), undefined];
    selection.clear();
  });
}

function moveOf(current: Session, cells: readonly Cell[], key: number, how: Mode) {
  const { puzzle } = current.game.peek();
  const open = cells.filter((cell) => isOpen(puzzle, cell));
  const white = cells.filter((cell) => !clueAt(puzzle, cell).black);
  const [only, second] = open;
  return (position: Position): Move => {
    if (key === 0) return how === "colour" ? clear(white, "colour") : erase(position, white);
    if (how === "colour") return paint(position, white, key);
    if (how === "marks" || !only || second) return mark(position, open, key);
    const units = settings.peek().tidiesMarks ? current.layout.units : [];
    return enter(position, { cell: only, digit: key }, units);
  };
}

/** A key of the keyboard. Shift swaps digits and pencil marks. */
export function type(current: Session, key: number, shifted = false): void {
  const cells = selection.cells.peek();
  const how = shifted ? SHIFTED[mode.peek()] : mode.peek();
  if (cells.length) current.play(moveOf(current, cells, key, how));
  else hold(key);
}

/** A key of the keypad. */
export function press(current: Session, key: number): void {
  if (isKeyFirst.peek()) hold(key);
  else type(current, key);
}

function hold(key: number): void {
  selection.clear();
  held.value = held.peek() === key || (key === 0 && !isKeyFirst.peek()) ? undefined : key;
}

export function touch(current: Session, touched: Touch): void {
  const key = isKeyFirst.peek() ? held.peek() : undefined;
  if (key === undefined || touched.kind === "focus") {
    if (!isKeyFirst.peek()) held.value = undefined;
    selection.follow(touched);
  } else if (touched.kind !== "drag" || key === 0 || mode.peek() !== "entry") {
    current.play(moveOf(current, [touched.cell], key, mode.peek()));
  }
}

/** The chosen cell, if there is just one. */
const chosen = computed(() => {
  const [current, [cell, second]] = [session.value, selection.cells.value];
  if (!current || !cell || second) return undefined;
  const clue = clueAt(current.game.value.puzzle, cell);
  return { cell, clue, layout: current.layout, ...workAt(current.position.value, cell) };
});

export const chosenMarks = computed(() => (chosen.value?.entry ? [] : chosen.value?.marks));

/** The digit to highlight: the one in the chosen cell, or else the held one. */
export const litDigit = computed(() => {
  if (!settings.value.highlightsDigit) return 0;
  if (chosen.value) return chosen.value.clue.digit || chosen.value.entry;
  return mode.value === "colour" ? 0 : (held.value ?? 0);
});

/** The chosen cell's compartments, or where the rules have none, its units. */
export const peers = computed(() => {
  if (!chosen.value || !settings.value.highlightsCompartments) return [];
  const { cell, layout } = chosen.value;
  const groups = layout.compartments.length ? layout.compartments : layout.units;
  return groups.filter((group) => group.includes(cell)).flat();
});
