import { CircleCheck, CircleHelp, PencilLine, TriangleAlert } from "lucide-preact";
import type { Diagnosis } from "../engine/protocol.ts";
import { isBlank } from "../game/puzzle.ts";
import { capitalised, levelTitle, ruleSet } from "../state/catalogue.ts";
import { cellName } from "../state/notation.ts";
import { words } from "../state/settings.ts";
import { Button } from "../widgets/Button.tsx";
import { Card } from "../widgets/Card.tsx";
import { ClueButton } from "./ClueButton.tsx";
import { type Examination, examine } from "./examination.ts";
import { offersWorkbench } from "./workbench.ts";

/** What stands in for a result that is still to come, or whose job was cancelled. */
export function Pending({ puzzle, hasEnded }: Examination) {
  if (!hasEnded) return <p>{words.value.checking}</p>;
  return (
    <div class="chips">
      <Button label={words.value.editor.checkAgain} onClick={() => examine(puzzle)} />
    </div>
  );
}

function Corrections({ corrections }: Diagnosis) {
  if (!corrections.length) return null;
  return (
    <>
      <p>{words.value.editor.typo}</p>
      <div class="chips">
        {corrections.map(({ text, changes }) => (
          <ClueButton label={text} clues={changes} />
        ))}
      </div>
    </>
  );
}

function NoSolutionDiagnosis(diagnosis: Diagnosis) {
  const say = words.value.editor;
  const { broken, conflict, suspects, corrections } = diagnosis;
  return (
    <>
      <Corrections {...diagnosis} />
      <p>{broken ? `${capitalised(broken)}.` : conflict.length ? say.conflict : say.badLayout}</p>
      {!corrections.length && suspects.length > 0 && (
        <div class="chips">
          {suspects.map(({ cell }) => (
            <ClueButton label={say.clearClue(cellName(cell))} clues={[{ cell, digit: 0 }]} />
          ))}
        </div>
      )}
    </>
  );
}

function SeveralSolutionsDiagnosis(diagnosis: Diagnosis) {
  const [say, { blamesLayout, ambiguous, suggested }] = [words.value.editor, diagnosis];
  if (blamesLayout) return <Corrections {...diagnosis} />;
  return (
    <>
      <p>{say.ambiguous(ambiguous.length)}</p>
      <div class="chips">
        <ClueButton label={say.suggest(suggested.length)} clues={suggested} />
      </div>
      <Corrections {...diagnosis} />
    </>
  );
}

export function VerdictCard(examined: Examination) {
  const [say, { puzzle, verdict, level, diagnosis }] = [words.value.editor, examined];
  const placeholder = <Pending {...examined} />;
  if (isBlank(puzzle)) {
    return (
      <Card label={say.blank} kind="verdict" icon={PencilLine}>
        <p>{ruleSet(puzzle.rules).hasBlack ? say.blankHelp : say.blankHelpClues}</p>
        {offersWorkbench.value && <p class="quiet">{say.blankHelpSetting}</p>}
      </Card>
    );
  }
  switch (verdict) {
    case undefined:
    case "solved":
    case "unknown":
      return (
        <Card label={say.unchecked} kind="verdict" icon={CircleHelp}>
          {placeholder}
        </Card>
      );
    case "unique":
      return (
        <Card label={say.unique} kind="verdict good" icon={CircleCheck}>
          {level ? <p>{say.level(levelTitle(level))}</p> : placeholder}
        </Card>
      );
    case "none":
      return (
        <Card label={say.none} kind="verdict bad" icon={TriangleAlert}>
          {diagnosis ? <NoSolutionDiagnosis {...diagnosis} /> : placeholder}
        </Card>
      );
    case "multiple":
      return (
        <Card label={say.multiple} kind="verdict" icon={CircleHelp}>
          {diagnosis ? <SeveralSolutionsDiagnosis {...diagnosis} /> : placeholder}
        </Card>
      );
  }
}
