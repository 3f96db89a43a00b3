// How a cell looks, and the same in words for a screen reader.

import { type Cell, placeOf } from "../game/cell.ts";
import type { Square as Work } from "../game/position.ts";
import type { Clue } from "../game/puzzle.ts";
import { words } from "../state/settings.ts";

export interface Look {
  clue: Clue;
  work: Work;
  placed: number | undefined;
  struck: number[];
  /** Each is a class of the style sheet. */
  flags: Record<
    "selected" | "peer" | "diagonal" | "subject" | "reason" | "fault" | "supposed" | "doubtful",
    boolean
  >;
}

export function describe(cell: Cell, look: Partial<Look> & Pick<Look, "work">): string {
  const { clue, work, placed, struck = [], flags } = look;
  const say = words.value.board;
  const [row, column] = placeOf(cell);
  const marks = work.marks.length ? say.marks(work.marks.join(" ")) : say.empty;
  const parts = [
    clue?.black && say.black,
    clue?.digit ? say.clue(clue.digit) : !clue?.black && (work.entry || marks),
    say.colours[work.colour - 1],
    ...(["doubtful", "supposed", "fault", "subject", "reason"] as const).map(
      (flag) => flags?.[flag] && say[flag],
    ),
    placed && say.placed(placed),
    !placed && struck.length && say.struck(struck.join(" ")),
  ];
  return `${say.place(row + 1, column + 1)}: ${parts.filter(Boolean).join(", ")}`;
}
