// Coordinates for drawing on the board. The unit of length is the side of a cell.

import type { Statement } from "../engine/protocol.ts";
import { type Cell, coordinatesOf } from "../game/cell.ts";

export interface Point {
  x: number;
  y: number;
}

/** Each digit's pencil mark has a fixed slot in a small grid inside the cell. This is its shape. */
export function markGrid(size: number): [columns: number, rows: number] {
  const columns = Math.ceil(Math.sqrt(size));
  return [columns, Math.ceil(size / columns)];
}

/** The margin between a cell's edge and its pencil marks, which keeps them off the grid lines. */
const MARK_INSET = 0.05;

/** The centre of a digit's pencil mark, relative to the top left corner of its cell. */
export function markCentre(digit: number, size: number): Point {
  const [columns, rows] = markGrid(size);
  const slotCentre = (index: number, count: number) =>
    MARK_INSET + ((index + 0.5) / count) * (1 - 2 * MARK_INSET);
  return {
    x: slotCentre((digit - 1) % columns, columns),
    y: slotCentre(Math.floor((digit - 1) / columns), rows),
  };
}

export function cellCentre(cell: Cell): Point {
  const [row, column] = coordinatesOf(cell);
  return { x: column + 0.5, y: row + 0.5 };
}

/**
 * Where a statement's badge is drawn. For one cell, that is on the digit's pencil mark. For a group
 * of cells, it is on a crossing of grid lines, where it hides no mark. The crossing depends on the
 * digit, so that badges for consecutive digits in one group do not overlap.
 */
export function badgeCentre({ cells, digit }: Statement, size: number): Point {
  const gapIndex = Math.floor(digit / 2) % Math.max(1, cells.length - 1);
  const [one, other] = [cellCentre(cells[gapIndex] ?? ""), cells[gapIndex + 1]];
  if (!other) {
    const mark = markCentre(digit, size);
    return { x: one.x - 0.5 + mark.x, y: one.y - 0.5 + mark.y };
  }
  // Use inner grid lines only, since the board's outer edge has no room for a badge.
  const adjacentGridLine = (coordinate: number) =>
    Math.max(1, Math.min(coordinate + (digit % 2) - 0.5, size - 1));
  const between = (from: number, to: number) =>
    from === to ? adjacentGridLine(from) : (from + to) / 2;
  return { x: between(one.x, cellCentre(other).x), y: between(one.y, cellCentre(other).y) };
}

/** From a cell's centre to a group's outline. It is under 0.5 to stay clear of the grid lines. */
const OUTLINE_OFFSET = 0.46;

/** The corners of an outline around a line, a box or a diagonal. `cells` must be in order. */
export function outlineCorners(cells: readonly Cell[]): Point[] {
  const [first, last] = [cellCentre(cells[0] ?? ""), cellCentre(cells.at(-1) ?? "")];
  const [across, down] = [last.x - first.x, last.y - first.y];
  if (across !== 0 && down !== 0 && Math.abs(down) + 1 === cells.length) {
    const [x, y] = [Math.sign(across) * OUTLINE_OFFSET, Math.sign(down) * OUTLINE_OFFSET];
    return [
      { x: first.x - x, y: first.y },
      { x: first.x, y: first.y - y },
      { x: last.x + x, y: last.y },
      { x: last.x, y: last.y + y },
    ];
  }
  const [left, right] = [
    Math.min(first.x, last.x) - OUTLINE_OFFSET,
    Math.max(first.x, last.x) + OUTLINE_OFFSET,
  ];
  const [top, bottom] = [
    Math.min(first.y, last.y) - OUTLINE_OFFSET,
    Math.max(first.y, last.y) + OUTLINE_OFFSET,
  ];
  return [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ];
}

function towards(from: Point, to: Point, distance: number): Point {
  const fraction = distance / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
  return { x: from.x + (to.x - from.x) * fraction, y: from.y + (to.y - from.y) * fraction };
}

/** An arrow shorter than this many badge radii would be mostly hidden by its two badges. */
const SHORT_ARROW_RADII = 5;
/** The bend of a short arrow, in badge radii. It is large so that the arrow clears both badges. */
const SHORT_ARROW_BEND_RADII = 3.5;
/** The bend of any other arrow, as a fraction of its length, so that all have a similar shape. */
const BEND_PER_LENGTH = 0.18;
/** The limit of that bend, in cells, which keeps a long arrow near the straight line. */
const MAX_BEND = 0.8;
/** An arrow ends this many radii from the badge's centre, to leave room for the arrowhead. */
const ARROW_END_RADII = 1.25;

/**
 * An SVG path between two badges of this radius. It is curved, so that it does not run along a row
 * of pencil marks.
 */
export function arrowPath(from: Point, to: Point, radius: number): string {
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  // The bend is the distance of the control point from the straight line.
  const bend =
    length < SHORT_ARROW_RADII * radius
      ? SHORT_ARROW_BEND_RADII * radius
      : Math.min(BEND_PER_LENGTH * length, MAX_BEND);
  const relativeBend = bend / length;
  const control = {
    x: (from.x + to.x) / 2 + (to.y - from.y) * relativeBend,
    y: (from.y + to.y) / 2 - (to.x - from.x) * relativeBend,
  };
  const start = towards(from, control, radius);
  const end = towards(to, control, radius * ARROW_END_RADII);
  return `M${start.x} ${start.y}Q${control.x} ${control.y} ${end.x} ${end.y}`;
}
