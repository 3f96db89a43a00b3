import { useState } from "preact/hooks";
import { catalogue, ruleSet, techniqueText } from "../state/catalogue.ts";
import { openPractice } from "../state/open-game.ts";
import { currentSession } from "../state/session.ts";
import { words } from "../state/settings.ts";
import { closeDialogThen } from "../state/view.ts";
import { Button } from "../widgets/Button.tsx";
import { Choice } from "../widgets/Choice.tsx";
import { Dialog } from "../widgets/Dialog.tsx";

export function PracticeDialog() {
  const say = words.value;
  const offered = catalogue.value.rules.filter(({ practice }) => practice.length > 0);
  const game = currentSession.peek()?.game.peek();
  const [preferred, setPreferred] = useState({ rules: game?.puzzle.rules, name: game?.practice });
  // If the preferred rule set or technique is not offered, use the first one that is.
  const rules = (offered.find(({ name }) => name === preferred.rules) ?? offered[0])?.name ?? "";
  const names = ruleSet(rules).practice;
  const name = names.find((option) => option === preferred.name) ?? names[0] ?? "";
  return (
    <Dialog title={say.practice.title}>
      <Choice
        label={say.new.rules}
        options={offered.map((option) => [option.name, option.title])}
        value={rules}
        onChange={(next) => setPreferred({ ...preferred, rules: next })}
      />
      <label class="field-label">
        {say.practice.technique}
        <select
          value={name}
          onChange={({ currentTarget }) => setPreferred({ rules, name: currentTarget.value })}
        >
          {names.map((option) => (
            <option key={option} value={option}>
              {techniqueText(option).title}
            </option>
          ))}
        </select>
      </label>
      <p>{techniqueText(name).description}</p>
      <Button
        variant="primary"
        label={say.new.start}
        onClick={closeDialogThen(() => openPractice(rules, name))}
      />
    </Dialog>
  );
}
