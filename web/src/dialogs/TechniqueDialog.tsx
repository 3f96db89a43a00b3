import { GraduationCap } from "lucide-preact";
import { ruleSet, techniqueText } from "../state/catalogue.ts";
import { openPractice } from "../state/open-game.ts";
import { currentSession } from "../state/session.ts";
import { words } from "../state/settings.ts";
import { closeDialogThen, describedTechnique } from "../state/view.ts";
import { Button } from "../widgets/Button.tsx";
import { Dialog } from "../widgets/Dialog.tsx";

export function TechniqueDialog({ name }: { name: string }) {
  const { title, description } = techniqueText(name);
  const rules = currentSession.peek()?.game.peek().puzzle.rules ?? "";
  const close = () => (describedTechnique.value = null);
  const practise = () => {
    close();
    return openPractice(rules, name);
  };
  return (
    <Dialog title={title} onClose={close}>
      <p>{description}</p>
      {ruleSet(rules).practice.includes(name) && (
        <Button
          icon={GraduationCap}
          label={words.value.practice.practiseThis}
          onClick={closeDialogThen(practise)}
        />
      )}
    </Dialog>
  );
}
