import { useState } from "preact/hooks";
import { catalogue, ruleSet, technique } from "../state/catalogue.ts";
import { openPractice } from "../state/opening.ts";
import { session } from "../state/session.ts";
import { words } from "../state/settings.ts";
import { closing } from "../state/view.ts";
import { Button } from "../widgets/Button.tsx";
import { Choice } from "../widgets/Choice.tsx";
import { Dialog } from "../widgets/Dialog.tsx";

export function PracticeDialog() {
  const say = words.value;
  const offered = catalogue.value.rules.filter(({ practice }) => practice.length > 0);
  const game = session.peek()?.game.peek();
  const [wish, setWish] = useState({ rules: game?.puzzle.rules, name: game?.practice });
  // What is not on offer gives way to the first that is.
  const rules = (offered.find(({ name }) => name === wish.rules) ?? offered[0])?.name ?? "";
  const names = ruleSet(rules).practice;
  const name = names.find((own) => own === wish.name) ?? names[0] ?? "";
  return (
    <Dialog title={say.practice.title}>
      <Choice
        label={say.new.rules}
        options={offered.map((own) => [own.name, own.title])}
        value={rules}
        onChange={(next) => setWish({ ...wish, rules: next })}
      />
      <label class="field-label">
        {say.practice.technique}
        <select
          value={name}
          onChange={({ currentTarget }) => setWish({ rules, name: currentTarget.value })}
        >
          {names.map((own) => (
            <option key={own} value={own}>
              {technique(own).title}
            </option>
          ))}
        </select>
      </label>
      <p>{technique(name).description}</p>
      <Button
        look="primary"
        label={say.new.start}
        onClick={closing(() => openPractice(rules, name))}
      />
    </Dialog>
  );
}
