// Translates taps, drags and keyboard focus on the grid into `CellTouch` events.

import type { TargetedFocusEvent, TargetedPointerEvent } from "preact";
import { useRef } from "preact/hooks";
import { type Cell, cellAt } from "../game/cell.ts";

export interface CellTouch {
  cell: Cell;
  /** `add` is a press with Ctrl, Cmd or Shift. A drag touches each further cell once. */
  kind: "press" | "add" | "drag" | "focus";
}

/**
 * How far a drag must reach into a cell, as a fraction of its side. Without this margin, a diagonal
 * drag would also select the neighbours whose corners it crosses.
 */
const DRAG_MARGIN = 0.12;

type GridPointerEvent = TargetedPointerEvent<HTMLElement>;

function cellUnder(event: GridPointerEvent, size: number, margin: number): Cell | undefined {
  const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
  const row = ((event.clientY - top) / height) * size;
  const column = ((event.clientX - left) / width) * size;
  const isInside = (coordinate: number) =>
    coordinate >= 0 &&
    coordinate < size &&
    coordinate % 1 >= margin &&
    coordinate % 1 <= 1 - margin;
  if (!isInside(row) || !isInside(column)) return undefined;
  return cellAt(Math.floor(row), Math.floor(column));
}

export function usePointer(size: number, onTouch?: (touch: CellTouch) => void) {
  const touchedCells = useRef<Set<Cell>>(null);
  return {
    onPointerDown(event: GridPointerEvent) {
      const cell = cellUnder(event, size, 0);
      if (!cell || event.button !== 0 || !event.isPrimary) return;
      touchedCells.current = new Set([cell]);
      event.currentTarget.setPointerCapture(event.pointerId);
      onTouch?.({ cell, kind: event.ctrlKey || event.metaKey || event.shiftKey ? "add" : "press" });
    },
    onPointerMove(event: GridPointerEvent) {
      const cell = touchedCells.current && event.isPrimary && cellUnder(event, size, DRAG_MARGIN);
      if (!cell || touchedCells.current?.has(cell)) return;
      touchedCells.current?.add(cell);
      onTouch?.({ cell, kind: "drag" });
    },
    onLostPointerCapture() {
      touchedCells.current = null;
    },
    onFocusIn({ target }: TargetedFocusEvent<HTMLElement>) {
      const cell = target instanceof HTMLElement && target.matches(":focus-visible") && target;
      if (cell && cell.dataset.cell && !touchedCells.current) {
        onTouch?.({ cell: cell.dataset.cell, kind: "focus" });
      }
    },
  };
}
