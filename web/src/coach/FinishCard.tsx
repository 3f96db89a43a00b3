import { PartyPopper } from "lucide-preact";
import { streak } from "../game/daily.ts";
import { sizeOf } from "../game/puzzle.ts";
import { levelTitle, ruleSet } from "../state/catalogue.ts";
import { duration, seconds } from "../state/clock.ts";
import { openAgain, openNew, openPractice } from "../state/opening.ts";
import type { Session } from "../state/session.ts";
import { settings, words } from "../state/settings.ts";
import { allGames } from "../state/saved-games.ts";
import { show } from "../state/view.ts";
import { Button } from "../widgets/Button.tsx";
import { Card } from "../widgets/Card.tsx";
import { walk } from "./coach.ts";

export function FinishCard({ session }: { session: Session }) {
  const say = words.value.finish;
  const { puzzle, day, hints, practice } = session.game.value;
  const kind = { rules: puzzle.rules, size: sizeOf(puzzle), level: puzzle.level ?? "" };
  const levels = ruleSet(kind.rules).offers.find(({ size }) => size === kind.size)?.levels ?? [];
  const isOffered = levels.includes(kind.level);
  const harder = isOffered && !practice ? levels[levels.indexOf(kind.level) + 1] : undefined;
  const another = () => {
    if (practice) void openPractice(puzzle.rules, practice);
    else if (isOffered) void openNew(kind);
    else show("new");
  };
  const solvedDays = () => allGames().map(({ game }) => (game.isSolved ? game.day : null));
  const figures = [
    settings.value.showsTimer && ([words.value.time, duration(seconds.value)] as const),
    [say.hints, hints] as const,
    day !== null && ([say.streak, streak(solvedDays(), day)] as const),
  ];
  const actions = (
    <>
      {harder && (
        <Button
          label={say.harder(levelTitle(harder))}
          onClick={() => openNew({ ...kind, level: harder })}
        />
      )}
      <Button look="primary" label={say.another} onClick={another} />
    </>
  );
  return (
    <Card
      label={say.title}
      kind="good finish"
      icon={PartyPopper}
      aside={hints === 0 && <small>{say.unaided}</small>}
      actions={actions}
    >
      <dl class="figures">
        {figures.map(
          (figure) =>
            figure && (
              <div>
                <dt>{figure[0]}</dt>
                <dd>{figure[1]}</dd>
              </div>
            ),
        )}
      </dl>
      <div class="links">
        <button type="button" onClick={() => void walk(session, true)}>
          {words.value.tools.walk}
        </button>
        <button type="button" onClick={() => void openAgain(puzzle)}>
          {say.again}
        </button>
      </div>
    </Card>
  );
}
