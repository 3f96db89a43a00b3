// One cell: its digit or pencil marks, and how it is marked.

import { type Cell, placeOf } from "../game/cell.ts";
import { classes } from "../widgets/classes.ts";
import { type BoardWords, type CellLook, describe } from "./describe.ts";
import { markSpot } from "./geometry.ts";

interface Props {
  cell: Cell;
  words: BoardWords;
  look: CellLook;
  size: number;
  /** The highlighted digit, or 0. */
  lit: number;
  isTabStop: boolean;
}

export function CellView({ cell, words, look, size, lit, isTabStop }: Props) {
  const { clue, work, placed, struck, flags } = look;
  const [row, column] = placeOf(cell);
  const digit = clue.digit || (placed ?? work.entry);
  const kind = clue.digit ? "clue" : placed ? "placed" : "entry";
  const marks = [...new Set([...work.marks, ...struck])].map((mark) => {
    const { x, y } = markSpot(mark, size);
    return (
      <span
        key={mark}
        class={classes("mark", { struck: struck.includes(mark), lit: mark === lit })}
        style={{ left: `${x * 100}%`, top: `${y * 100}%` }}
      >
        {mark}
      </span>
    );
  });
  return (
    <div
      role="gridcell"
      class={classes("square", { ...flags, black: clue.black, lit: digit > 0 && digit === lit })}
      style={{ "--wave": row + column }}
      data-cell={cell}
      data-colour={work.colour || undefined}
      tabIndex={isTabStop ? 0 : -1}
      aria-selected={flags.selected}
      aria-label={describe(cell, look, words)}
    >
      <span aria-hidden="true" class={digit ? `digit ${kind}` : "marks"}>
        {digit || marks}
      </span>
    </div>
  );
}
