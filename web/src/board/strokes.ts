// Turns a tap, a drag or the keyboard's arrival on the grid into the cells that it touches.

import type { TargetedFocusEvent, TargetedPointerEvent } from "preact";
import { useRef } from "preact/hooks";
import { type Cell, cellAt } from "../game/cell.ts";

export interface Touch {
  cell: Cell;
  /** `add` is a press with Ctrl, Cmd or Shift. A drag touches each further cell once. */
  kind: "press" | "add" | "drag" | "focus";
}

/** How far into a cell a drag must reach, so that a diagonal stroke takes no neighbours. */
const MARGIN = 0.12;

type Pointer = TargetedPointerEvent<HTMLElement>;

function cellUnder(event: Pointer, size: number, margin: number): Cell | undefined {
  const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
  const row = ((event.clientY - top) / height) * size;
  const column = ((event.clientX - left) / width) * size;
  const isInside = (at: number) => at >= 0 && at < size && at % 1 >= margin && at % 1 <= 1 - margin;
  if (!isInside(row) || !isInside(column)) return undefined;
  return cellAt(Math.floor(row), Math.floor(column));
}

export function useStrokes(size: number, onTouch?: (touch: Touch) => void) {
  const touched = useRef<Set<Cell>>(null);
  return {
    onPointerDown(event: Pointer) {
      const cell = cellUnder(event, size, 0);
      if (!cell || event.button !== 0 || !event.isPrimary) return;
      touched.current = new Set([cell]);
      event.currentTarget.setPointerCapture(event.pointerId);
      onTouch?.({ cell, kind: event.ctrlKey || event.metaKey || event.shiftKey ? "add" : "press" });
    },
    onPointerMove(event: Pointer) {
      const cell = touched.current && event.isPrimary && cellUnder(event, size, MARGIN);
      if (!cell || touched.current?.has(cell)) return;
      touched.current?.add(cell);
      onTouch?.({ cell, kind: "drag" });
    },
    onLostPointerCapture() {
      touched.current = null;
    },
    onFocusIn({ target }: TargetedFocusEvent<HTMLElement>) {
      const cell = target instanceof HTMLElement && target.matches(":focus-visible") && target;
      if (cell && cell.dataset.cell && !touched.current) {
        onTouch?.({ cell: cell.dataset.cell, kind: "focus" });
      }
    },
  };
}
