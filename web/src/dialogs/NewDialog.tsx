import { CalendarDays } from "lucide-preact";
import { useState } from "preact/hooks";
import { catalogue, levelTitle, ruleSet } from "../state/catalogue.ts";
import { type Kind, openDaily, openNew } from "../state/opening.ts";
import { choose, settings, words } from "../state/settings.ts";
import { closing } from "../state/view.ts";
import { Button } from "../widgets/Button.tsx";
import { Choice } from "../widgets/Choice.tsx";
import { Dialog } from "../widgets/Dialog.tsx";

export function NewDialog() {
  const say = words.value.new;
  const [wish, setWish] = useState<Kind>(settings.peek().kind);
  // What is not on offer gives way to the nearest below it.
  const { offers } = ruleSet(wish.rules);
  const { size, levels } = offers.findLast((offer) => offer.size <= wish.size) ?? {
    size: wish.size,
    levels: [],
  };
  const level = levels.includes(wish.level) ? wish.level : (levels.at(-1) ?? wish.level);
  const start = () => {
    const kind = { rules: wish.rules, size, level };
    choose({ kind });
    return openNew(kind);
  };
  return (
    <Dialog title={say.title}>
      <Choice
        label={say.rules}
        options={catalogue.value.rules.map(({ name, title }) => [name, title])}
        value={wish.rules}
        onChange={(rules) => setWish({ ...wish, rules })}
      />
      <Choice
        label={say.size}
        options={offers.map((offer) => [offer.size, `${offer.size}×${offer.size}`])}
        value={size}
        onChange={(next) => setWish({ ...wish, size: next })}
      />
      <Choice
        label={say.level}
        options={levels.map((name) => [name, levelTitle(name)])}
        value={level}
        onChange={(next) => setWish({ ...wish, level: next })}
      />
      <Button look="primary" label={say.start} onClick={closing(start)} />
      <Button icon={CalendarDays} label={words.value.daily} onClick={closing(openDaily)} />
    </Dialog>
  );
}
