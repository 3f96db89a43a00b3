// One cell: its digit or pencil marks, how it is marked, and all that in words.

import { type Cell, placeOf } from "../game/cell.ts";
import type { Square as Work } from "../game/position.ts";
import type { Clue } from "../game/puzzle.ts";
import { words } from "../state/settings.ts";
import { classes } from "../widgets/classes.ts";
import { markSpot } from "./geometry.ts";

export interface Look {
  clue: Clue;
  work: Work;
  placed: number | undefined;
  struck: number[];
  /** Each is a class of the style sheet. */
  flags: Record<
    "selected" | "peer" | "diagonal" | "subject" | "reason" | "fault" | "supposed",
    boolean
  >;
}

function describe(cell: Cell, { clue, work, placed, struck, flags }: Look): string {
  const say = words.value.board;
  const [row, column] = placeOf(cell);
  const marks = work.marks.length ? say.marks(work.marks.join(" ")) : say.empty;
  const parts = [
    clue.black && say.black,
    clue.digit ? say.clue(clue.digit) : !clue.black && (work.entry || marks),
    say.colours[work.colour - 1],
    ...(["supposed", "fault", "subject", "reason"] as const).map(
      (flag) => flags[flag] && say[flag],
    ),
    placed && say.placed(placed),
    !placed && struck.length && say.struck(struck.join(" ")),
  ];
  return `${say.place(row + 1, column + 1)}: ${parts.filter(Boolean).join(", ")}`;
}

interface Props {
  cell: Cell;
  look: Look;
  size: number;
  /** The highlighted digit, or 0. */
  lit: number;
  isTabStop: boolean;
}

export function Square({ cell, look, size, lit, isTabStop }: Props) {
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
      aria-label={describe(cell, look)}
    >
      <span aria-hidden="true" class={digit ? `digit ${kind}` : "marks"}>
        {digit || marks}
      </span>
    </div>
  );
}
