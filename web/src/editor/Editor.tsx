// The screen on which a player enters a puzzle of their own.

import { Camera, ClipboardPaste, Grid3x3, Play, Undo2 } from "lucide-preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Board } from "../board/Board.tsx";
import { useKeys } from "../board/useKeys.ts";
import type { UnitLayout } from "../engine/protocol.ts";
import { blankPuzzle, sizeOf } from "../game/puzzle.ts";
import { draft, earlierDrafts, undoEdit } from "../state/draft.ts";
import { ask } from "../state/engine.ts";
import { reportError } from "../state/notices.ts";
import { openOwn } from "../state/opening.ts";
import { language, words } from "../state/settings.ts";
import { show } from "../state/view.ts";
import { Button } from "../widgets/Button.tsx";
import { Choice, optionsOf } from "../widgets/Choice.tsx";
import { Keypad } from "../widgets/Keypad.tsx";
import { classes } from "../widgets/classes.ts";
import { DoubtCard } from "./DoubtCard.tsx";
import { Original } from "./Original.tsx";
import { VerdictCard } from "./VerdictCard.tsx";
import { type Examination, examination, examine, overlayOf } from "./examination.ts";
import { hasBlack, keys, mode, selection, touch, write } from "./input.ts";

/** The boxes and diagonals, which depend on no clue. */
function useLayout(rules: string, size: number): UnitLayout {
  const [known, setKnown] = useState<{ rules: string; size: number; layout: UnitLayout }>();
  useLayoutEffect(() => {
    selection.reset();
    ask("layout", { game: blankPuzzle(rules, size) })
      .then((layout) => setKnown({ rules, size, layout }))
      .catch(reportError);
  }, [rules, size]);
  if (known?.rules === rules && known.size === size) return known.layout;
  return { units: [], compartments: [], diagonals: [], boxShape: [size, size] };
}

export function Editor() {
  const say = words.value.editor;
  const { puzzle, position, picture, doubtful = [] } = draft.value;
  const layout = useLayout(puzzle.rules, sizeOf(puzzle));
  const code = language.value;
  useKeys(keys);
  useLayoutEffect(() => void examine(puzzle), [puzzle, code]);

  const known: Examination = examination.value?.puzzle === puzzle ? examination.value : { puzzle };
  const diagnosed = known.diagnosis && overlayOf(known.diagnosis);
  return (
    <main class={classes("screen editor", { pictured: picture !== undefined })}>
      <Board
        puzzle={puzzle}
        words={words.value.board}
        layout={layout}
        position={position}
        overlay={doubtful.length ? { doubtful } : diagnosed}
        selected={selection.cells.value}
        cursor={selection.cursor.value}
        onTouch={touch}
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
              look="icon"
              icon={Undo2}
              label={words.value.tools.undo}
              isDisabled={earlierDrafts.value.length === 0}
              onClick={undoEdit}
            />
          </div>
          <Keypad size={sizeOf(puzzle)} onKey={write} />
          <div class="bar even">
            <Button icon={Grid3x3} label={say.grid} onClick={() => show("grid")} />
            <Button icon={ClipboardPaste} label={say.import} onClick={() => show("import")} />
            <Button
              look="icon"
              icon={Camera}
              label={words.value.picture.title}
              onClick={() => show("picture")}
            />
            <Button
              look="primary"
              icon={Play}
              label={say.play}
              isDisabled={known.verdict !== "unique" || doubtful.length > 0}
              onClick={() => openOwn({ ...puzzle, level: known.level }, position)}
            />
          </div>
        </section>
        <div class="coach" aria-live="polite">
          {doubtful[0] ? (
            <DoubtCard doubtful={doubtful} first={doubtful[0]} verdict={known.verdict} />
          ) : (
            <VerdictCard {...known} />
          )}
        </div>
        {picture && <Original picture={picture} size={sizeOf(puzzle)} doubtful={doubtful} />}
      </div>
    </main>
  );
}
