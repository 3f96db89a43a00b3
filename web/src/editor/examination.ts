// What the engine says of the puzzle in the editor, kept up with every change.

import { signal } from "@preact/signals";
import type { Overlay } from "../board/overlay.ts";
import type { Diagnosis, Verdict } from "../engine/protocol.ts";
import { cellsOf } from "../game/cell.ts";
import { type Puzzle, isBlank } from "../game/puzzle.ts";
import { work } from "../state/engine.ts";

export interface Examination {
  puzzle: Puzzle;
  verdict?: Verdict;
  level?: string;
  diagnosis?: Diagnosis;
  /** It has ended, if only by being cancelled. */
  isOver?: boolean;
}

export const examination = signal<Examination | null>(null);

/** The verdict comes first, since the level or the reasons may take much longer. */
export async function examine(puzzle: Puzzle): Promise<void> {
  let own: Examination = { puzzle };
  const learn = (more: Partial<Examination>) => {
    if (examination.peek() === own) examination.value = own = { ...own, ...more };
  };
  examination.value = own;
  await work("checking", async (ask) => {
    if (isBlank(puzzle)) return;
    const verdict = await ask("verdict", { game: puzzle });
    learn({ verdict });
    if (verdict === "unique") learn({ level: await ask("level", { game: puzzle }) });
    else learn({ diagnosis: await ask("diagnose", { game: puzzle }) });
  });
  learn({ isOver: true });
}

export function overlayOf({ conflict, fixes, suspects, ambiguous }: Diagnosis): Overlay {
  const subjects = cellsOf(fixes.length ? fixes : suspects);
  return { faults: cellsOf(conflict), subjects, reasons: ambiguous };
}
