// What a setter sees of a draft: its number of solutions, and the best next steps.

import { CircleCheck, Hammer, TriangleAlert } from "lucide-preact";
import type { Advice, Count } from "../engine/protocol.ts";
import { catalogue, levelTitle } from "../state/catalogue.ts";
import { cellName } from "../state/notation.ts";
import { language, settings, updateSettings, words } from "../state/settings.ts";
import { Button } from "../widgets/Button.tsx";
import { Card } from "../widgets/Card.tsx";
import { Choice, optionsOf } from "../widgets/Choice.tsx";
import { ClueButton } from "./ClueButton.tsx";
import { Pending } from "./VerdictCard.tsx";
import type { Examination } from "./examination.ts";
import { mode } from "./input.ts";
import { finishDraft } from "./workbench.ts";

function countText({ count, complete }: Count): string {
  return count.toLocaleString(language.value) + (complete ? "" : "+");
}

function titleOf({ verdict, level, count }: Examination): string {
  const say = words.value.editor;
  if (verdict === "none") return say.none;
  if (verdict === "unique") return level ? `${say.unique}: ${levelTitle(level)}` : say.unique;
  if (count) return words.value.workbench.count(countText(count));
  return verdict === "multiple" ? say.multiple : say.unchecked;
}

function Finish({ level }: { level?: string }) {
  const [say, { levels }, wanted] = [
    words.value.workbench,
    catalogue.value,
    settings.value.draftLevel,
  ];
  const rank = (name: string) => levels.findIndex((own) => own.name === name);
  return (
    <>
      <Button
        variant="primary"
        label={say.finish}
        isDisabled={level !== undefined && rank(level) <= rank(wanted)}
        onClick={finishDraft}
      />
      <select
        aria-label={say.level}
        value={wanted}
        onChange={(event) => updateSettings({ draftLevel: event.currentTarget.value })}
      >
        {levels.map(({ name }) => (
          <option value={name}>{levelTitle(name)}</option>
        ))}
      </select>
    </>
  );
}

function NextClues({ additions, removals }: Advice) {
  const say = words.value.workbench;
  return (
    <>
      {additions.map(({ cell, digit, level, ...left }) => (
        <ClueButton
          label={`${cellName(cell)}=${digit}: ${level ? levelTitle(level) : say.left(countText(left))}`}
          clues={[{ cell, digit }]}
        />
      ))}
      {removals.map(({ cell, level }) => (
        <ClueButton
          label={say.without(cellName(cell), levelTitle(level))}
          clues={[{ cell, digit: 0 }]}
        />
      ))}
    </>
  );
}

export function WorkbenchCard(examined: Examination) {
  const [say, { verdict, level, advice }] = [words.value.workbench, examined];
  const [kind, icon] =
    verdict === "unique"
      ? ["good", CircleCheck]
      : verdict === "none"
        ? ["bad", TriangleAlert]
        : ["", Hammer];
  return (
    <Card label={say.title} title={titleOf(examined)} kind={`verdict ${kind}`} icon={icon}>
      {mode.value === "black" ? (
        <Choice
          label={say.symmetry}
          options={optionsOf(say.symmetries)}
          value={settings.value.draftSymmetry}
          onChange={(draftSymmetry) => updateSettings({ draftSymmetry })}
        />
      ) : (
        <div class="chips">
          <Finish level={level} />
          {advice ? <NextClues {...advice} /> : <Pending {...examined} />}
        </div>
      )}
    </Card>
  );
}
