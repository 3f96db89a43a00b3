import { GraduationCap } from "lucide-preact";
import { ruleSet, technique } from "../state/catalogue.ts";
import { openPractice } from "../state/opening.ts";
import { session } from "../state/session.ts";
import { words } from "../state/settings.ts";
import { closing, describedTechnique } from "../state/view.ts";
import { Button } from "../widgets/Button.tsx";
import { Dialog } from "../widgets/Dialog.tsx";

export function TechniqueDialog({ name }: { name: string }) {
  const { title, description } = technique(name);
  const rules = session.peek()?.game.peek().puzzle.rules ?? "";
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
          label={words.value.practice.this}
          onClick={closing(practise)}
        />
      )}
    </Dialog>
  );
}
