// The screen on which a player enters a puzzle of their own.

import { Camera, ClipboardPaste, Grid3x3, Play, Undo2 } from "lucide-preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Board } from "../board/Board.tsx";
import { useKeys } from "../board/useKeys.ts";
import { usePressBeside } from "../board/usePressBeside.ts";
import { advanceHint } from "../coach/coach.ts";
import type { UnitLayout } from "../engine/protocol.ts";
import { blankPuzzle, sizeOf } from "../game/puzzle.ts";
import { draft, draftUndoStack, undoEdit } from "../state/draft.ts";
import { askEngine } from "../state/engine.ts";
import { reportError } from "../state/notices.ts";
import { playDraft } from "../state/open-puzzle.ts";
import { boardWords, notation } from "../state/notation.ts";
import { currentSession } from "../state/session.ts";
import { language, words } from "../state/settings.ts";
import { boardZoom, currentScreen, showDialog } from "../state/view.ts";
import { Button } from "../widgets/Button.tsx";
import { Choice, optionsOf } from "../widgets/Choice.tsx";
import { Keypad } from "../widgets/Keypad.tsx";
import { classes } from "../widgets/classes.ts";
import { DoubtfulCellsCard } from "./DoubtfulCellsCard.tsx";
import { EntriesCard } from "./EntriesCard.tsx";
import { SourcePicture } from "./SourcePicture.tsx";
import { VerdictCard } from "./VerdictCard.tsx";
import { WorkbenchCard } from "./WorkbenchCard.tsx";
import { type Examination, examination, examine, overlayOf } from "./examination.ts";
import { hasBlack, editorKeyHandler, mode, selection, handleTouch, enterDigit } from "./input.ts";
import { useWrongEntries } from "./useWrongEntries.ts";
import { isAtWorkbench, withPossible } from "./workbench.ts";

/**
 * The layout of a blank puzzle. The editor draws only boxes and diagonals, which no clue affects.
 */
function useLayout(rules: string, size: number): UnitLayout {
  const [loaded, setLoaded] = useState<{ rules: string; size: number; layout: UnitLayout }>();
  useLayoutEffect(() => {
    selection.reset();
    askEngine("layout", { game: blankPuzzle(rules, size) })
      .then((layout) => setLoaded({ rules, size, layout }))
      .catch(reportError);
  }, [rules, size]);
  if (loaded?.rules === rules && loaded.size === size) return loaded.layout;
  return { units: [], compartments: [], diagonals: [], boxShape: [size, size] };
}

async function playDraftWithHint(level: string | undefined): Promise<void> {
  await playDraft(level);
  const session = currentSession.peek();
  if (session && currentScreen.peek() === "play") await advanceHint(session);
}

export function Editor() {
  const say = words.value.editor;
  const { id, puzzle, position, picture, doubtful = [] } = draft.value;
  const layout = useLayout(puzzle.rules, sizeOf(puzzle));
  const [languageCode, notationName, advises] = [
    language.value,
    notation.value,
    isAtWorkbench.value,
  ];
  usePressBeside(selection);
  useKeys(editorKeyHandler);
  useLayoutEffect(() => void examine(puzzle), [puzzle, languageCode, notationName, advises]);

  const examined: Examination =
    examination.value?.puzzle === puzzle ? examination.value : { puzzle };
  const diagnosisOverlay = overlayOf(examined);
  const checked = useWrongEntries(examined, position);
  const wrong = checked ?? [];
  const firstToLookAt = wrong[0] ?? doubtful[0];
  useEffect(() => {
    if (firstToLookAt) selection.select(firstToLookAt);
  }, [firstToLookAt, picture]);
  return (
    <main key={id} class={classes("screen editor", { pictured: picture !== undefined })}>
      <Board
        puzzle={puzzle}
        words={boardWords.value}
        layout={layout}
        position={examined.possible ? withPossible(puzzle, position, examined.possible) : position}
        overlay={firstToLookAt ? { doubtful, mistakes: wrong } : diagnosisOverlay}
        selected={selection.cells.value}
        cursor={selection.cursor.value}
        zoom={boardZoom}
        subject={examined.diagnosis && diagnosisOverlay?.targets?.[0]}
        onTouch={handleTouch}
      />
      <div class="panel">
        <section class="tools" aria-label={words.value.tools.label}>
          <div class="bar">
            <Choice
              label={say.mode}
              hidesLabel
              options={optionsOf(say.modes).filter(([name]) => name !== "black" || hasBlack.value)}
              value={mode.value}
              onChange={(next) => (mode.value = next)}
            />
            <Button
              variant="icon"
              icon={Undo2}
              label={words.value.tools.undo}
              isDisabled={draftUndoStack.value.length === 0}
              onClick={undoEdit}
            />
          </div>
          <Keypad size={sizeOf(puzzle)} onKey={enterDigit} />
          <div class="bar even">
            <Button icon={Grid3x3} label={say.grid} onClick={() => showDialog("grid")} />
            <Button icon={ClipboardPaste} label={say.import} onClick={() => showDialog("import")} />
            <Button
              variant="icon"
              icon={Camera}
              label={words.value.picture.title}
              onClick={() => showDialog("picture")}
            />
            <Button
              variant="primary"
              icon={Play}
              label={say.play}
              isDisabled={examined.verdict !== "unique" || doubtful.length > 0}
              onClick={() => playDraft(examined.level)}
            />
          </div>
        </section>
        <div class="coach" aria-live="polite">
          {checked && (wrong.length > 0 || doubtful.length === 0) ? (
            <EntriesCard
              wrong={wrong}
              hasOtherDoubts={doubtful.some((cell) => !wrong.includes(cell))}
              onHint={() => void playDraftWithHint(examined.level)}
            />
          ) : doubtful[0] ? (
            <DoubtfulCellsCard doubtful={doubtful} first={doubtful[0]} verdict={examined.verdict} />
          ) : advises && (examined.verdict !== "none" || mode.value === "black") ? (
            <WorkbenchCard {...examined} />
          ) : (
            <VerdictCard {...examined} />
          )}
        </div>
        {picture && (
          <SourcePicture
            picture={picture}
            size={sizeOf(puzzle)}
            doubtful={doubtful}
            wrong={wrong}
          />
        )}
      </div>
    </main>
  );
}
