// Where things are on the board, in units of one cell.

import type { Statement } from "../engine/protocol.ts";
import { type Cell, placeOf } from "../game/cell.ts";

export interface Point {
  x: number;
  y: number;
}

/** Every pencil mark has its own spot in a cell, in this many columns and rows. */
export function markGrid(size: number): [columns: number, rows: number] {
  const columns = Math.ceil(Math.sqrt(size));
  return [columns, Math.ceil(size / columns)];
}

/** The margin of a cell that holds no pencil marks. */
const INSET = 0.05;

export function markSpot(digit: number, size: number): Point {
  const [columns, rows] = markGrid(size);
  const along = (index: number, count: number) => INSET + ((index + 0.5) / count) * (1 - 2 * INSET);
  return {
    x: along((digit - 1) % columns, columns),
    y: along(Math.floor((digit - 1) / columns), rows),
  };
}

export function centre(cell: Cell): Point {
  const [row, column] = placeOf(cell);
  return { x: column + 0.5, y: row + 0.5 };
}

/**
 * Where a statement is drawn: on its pencil mark, or for a group of cells on a crossing of grid
 * lines, where it hides no mark. Neighbouring digits of one group get different crossings.
 */
export function anchor({ cells, digit }: Statement, size: number): Point {
  const gap = Math.floor(digit / 2) % Math.max(1, cells.length - 1);
  const [one, other] = [centre(cells[gap] ?? ""), cells[gap + 1]];
  if (!other) {
    const spot = markSpot(digit, size);
    return { x: one.x - 0.5 + spot.x, y: one.y - 0.5 + spot.y };
  }
  // The board's rim has no room for a badge.
  const side = (at: number) => Math.max(1, Math.min(at + (digit % 2) - 0.5, size - 1));
  const between = (from: number, to: number) => (from === to ? side(from) : (from + to) / 2);
  return { x: between(one.x, centre(other).x), y: between(one.y, centre(other).y) };
}

/** The corners of a frame around a line, a box or a diagonal, whose cells are in order. */
export function outline(cells: readonly Cell[]): Point[] {
  const [first, last] = [centre(cells[0] ?? ""), centre(cells.at(-1) ?? "")];
  const [across, down] = [last.x - first.x, last.y - first.y];
  const reach = 0.46;
  if (across !== 0 && down !== 0 && Math.abs(down) + 1 === cells.length) {
    const [x, y] = [Math.sign(across) * reach, Math.sign(down) * reach];
    return [
      { x: first.x - x, y: first.y },
      { x: first.x, y: first.y - y },
      { x: last.x + x, y: last.y },
      { x: last.x, y: last.y + y },
    ];
  }
  const [left, right] = [Math.min(first.x, last.x) - reach, Math.max(first.x, last.x) + reach];
  const [top, bottom] = [Math.min(first.y, last.y) - reach, Math.max(first.y, last.y) + reach];
  return [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ];
}

function towards(from: Point, to: Point, distance: number): Point {
  const share = distance / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** An SVG path between two badges of this radius. It bends, so as not to run along a row of marks. */
export function arrow(from: Point, to: Point, radius: number): string {
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  // Neighbouring badges touch, so a short arrow must swing out to be seen.
  const bend = (length < 5 * radius ? 3.5 * radius : Math.min(0.18 * length, 0.8)) / length;
  const control = {
    x: (from.x + to.x) / 2 + (to.y - from.y) * bend,
    y: (from.y + to.y) / 2 - (to.x - from.x) * bend,
  };
  const [start, end] = [towards(from, control, radius), towards(to, control, radius * 1.25)];
  return `M${start.x} ${start.y}Q${control.x} ${control.y} ${end.x} ${end.y}`;
}
