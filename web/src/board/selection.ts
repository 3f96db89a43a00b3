// The selected cells, and the cursor: the cell that the arrow keys move from.

import { batch, signal } from "@preact/signals";
import { type Cell, cellAt, coordinatesOf } from "../game/cell.ts";
import type { CellTouch } from "./usePointer.ts";

const TOP_LEFT = cellAt(0, 0);

export class Selection {
  readonly cells = signal<readonly Cell[]>([]);
  readonly cursor = signal(TOP_LEFT);

  select(cell: Cell, { extendsSelection = false } = {}): void {
    const others = extendsSelection ? this.cells.peek().filter((other) => other !== cell) : [];
    batch(() => {
      this.cells.value = [...others, cell];
      this.cursor.value = cell;
    });
  }

  /** Updates the selection. An `add` touch on a cell that is already selected deselects it. */
  applyTouch({ cell, kind }: CellTouch): void {
    const cells = this.cells.peek();
    const isSelected = cells.includes(cell);
    if (isSelected && kind === "focus") return;
    if (isSelected && kind === "add") this.cells.value = cells.filter((other) => other !== cell);
    else this.select(cell, { extendsSelection: kind === "add" || kind === "drag" });
  }

  /** Moves the cursor, wrapping at the edges. If nothing is selected, selects the cursor's cell. */
  moveCursor(
    [down, across]: [number, number],
    size: number,
    { extendsSelection = false } = {},
  ): void {
    const [row, column] = coordinatesOf(this.cursor.peek());
    const next = cellAt((row + down + size) % size, (column + across + size) % size);
    this.select(this.cells.peek().length ? next : this.cursor.peek(), { extendsSelection });
  }

  clear(): void {
    this.cells.value = [];
  }

  reset(): void {
    this.clear();
    this.cursor.value = TOP_LEFT;
  }
}
