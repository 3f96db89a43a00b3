// What the engine says of the puzzle in the editor, kept up with every change.

import { signal } from "@preact/signals";
import type { Overlay } from "../board/overlay.ts";
import type { Diagnosis, Judgement } from "../engine/protocol.ts";
import { cellsOf } from "../game/cell.ts";
import { type Puzzle, isBlank } from "../game/puzzle.ts";
import { work } from "../state/engine.ts";
import { words } from "../state/settings.ts";

export interface Examination {
  puzzle: Puzzle;
  judgement?: Judgement;
  diagnosis?: Diagnosis;
  /** It has ended, if only by being cancelled. */
  isOver?: boolean;
}

export const examination = signal<Examination | null>(null);

/** The verdict comes first, since the reasons for it may take much longer. */
export async function examine(puzzle: Puzzle): Promise<void> {
  const own: Examination = { puzzle };
  const learn = (more: Partial<Examination>) => {
    if (examination.peek()?.puzzle === puzzle) examination.value = { ...Object.assign(own, more) };
  };
  examination.value = own;
  if (isBlank(puzzle)) return;
  await work(words.peek().editor.checking, async (ask) => {
    const judgement = await ask("judge", { game: puzzle });
    learn({ judgement });
    if (judgement.verdict !== "unique")
      learn({ diagnosis: await ask("diagnose", { game: puzzle }) });
  });
  learn({ isOver: true });
}

export function overlayOf({ conflict, fixes, suspects, ambiguous }: Diagnosis): Overlay {
  const subjects = cellsOf(fixes.length ? fixes : suspects);
  return { faults: cellsOf(conflict), subjects, reasons: ambiguous };
}
