// The engine's verdict, level, diagnosis and advice for the draft, made anew after each change.

import { signal } from "@preact/signals";
import type { Overlay } from "../board/overlay.ts";
import type { Advice, Count, Diagnosis, Grid, Mark, Verdict } from "../engine/protocol.ts";
import { cellsOf } from "../game/cell.ts";
import { type Puzzle, isBlank } from "../game/puzzle.ts";
import { draft } from "../state/draft.ts";
import { runJob } from "../state/engine.ts";
import { notation } from "../state/notation.ts";
import { isAtWorkbench } from "./workbench.ts";

export interface Examination {
  puzzle: Puzzle;
  verdict?: Verdict;
  /** Only for a draft from a picture, whose entries are compared with it. */
  solution?: Grid;
  level?: string;
  diagnosis?: Diagnosis;
  /** Only at the workbench. */
  possible?: Mark[];
  count?: Count;
  advice?: Advice;
  /** Whether the job has ended. If it was cancelled or failed, some results are missing. */
  hasEnded?: boolean;
}

export const examination = signal<Examination | null>(null);

/** Publishes the verdict first, since the rest may take much longer. */
export async function examine(puzzle: Puzzle): Promise<void> {
  let results: Examination = { puzzle };
  const addResults = (more: Partial<Examination>) => {
    if (examination.peek() === results) examination.value = results = { ...results, ...more };
  };
  examination.value = results;
  const advises = isAtWorkbench.peek();
  await runJob(advises ? "advising" : "checking", async (ask) => {
    if (isBlank(puzzle) && !advises) return;
    const verdict = await ask("verdict", { game: puzzle });
    const needsSolution = verdict === "unique" && draft.peek().doubtful !== undefined;
    const solution = needsSolution ? await ask("solution", { game: puzzle }) : undefined;
    addResults({ verdict, solution });
    if (verdict === "unique") addResults({ level: await ask("level", { game: puzzle }) });
    if (advises && verdict !== "none") {
      if (verdict === "multiple") {
        addResults({ possible: await ask("possible", { game: puzzle }) });
        addResults({ count: await ask("count", { game: puzzle }) });
      }
      addResults({ advice: await ask("advise", { game: puzzle }) });
    } else if (verdict !== "unique") {
      const request = { game: puzzle, notation: notation.peek() };
      addResults({ diagnosis: await ask("diagnose", request) });
    }
  });
  addResults({ hasEnded: true });
}

export function overlayOf({ diagnosis, advice }: Examination): Overlay | undefined {
  if (!diagnosis) return advice && { targets: cellsOf([...advice.additions, ...advice.removals]) };
  const { conflict, corrections, suspects, ambiguous, blamesLayout } = diagnosis;
  const changes = corrections.slice(0, blamesLayout ? 1 : undefined).flatMap((own) => own.changes);
  if (ambiguous.length && !blamesLayout) return { reasons: ambiguous };
  return { mistakes: cellsOf(conflict), targets: cellsOf(changes.length ? changes : suspects) };
}
