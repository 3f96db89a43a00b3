// The chosen cells, and the one that the arrow keys start from.

import { batch, signal } from "@preact/signals";
import { type Cell, cellAt, placeOf } from "../game/cell.ts";
import type { Touch } from "./strokes.ts";

const FIRST = cellAt(0, 0);

export class Selection {
  readonly cells = signal<readonly Cell[]>([]);
  readonly cursor = signal(FIRST);

  choose(cell: Cell, { adds = false } = {}): void {
    const others = adds ? this.cells.peek().filter((other) => other !== cell) : [];
    batch(() => {
      this.cells.value = [...others, cell];
      this.cursor.value = cell;
    });
  }

  /** To add a chosen cell lets it go. */
  follow({ cell, kind }: Touch): void {
    const cells = this.cells.peek();
    const isChosen = cells.includes(cell);
    if (isChosen && kind === "focus") return;
    if (isChosen && kind === "add") this.cells.value = cells.filter((other) => other !== cell);
    else this.choose(cell, { adds: kind === "add" || kind === "drag" });
  }

  /** Moves the cursor, round the edge if need be. With no cell chosen, it takes the cursor's. */
  move([down, across]: [number, number], size: number, { adds = false } = {}): void {
    const [row, column] = placeOf(this.cursor.peek());
    const next = cellAt((row + down + size) % size, (column + across + size) % size);
    this.choose(this.cells.peek().length ? next : this.cursor.peek(), { adds });
  }

  clear(): void {
    this.cells.value = [];
  }

  reset(): void {
    this.clear();
    this.cursor.value = FIRST;
  }
}
