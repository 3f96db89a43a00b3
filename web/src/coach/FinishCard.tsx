import { PartyPopper } from "lucide-preact";
import { streakLength } from "../game/daily.ts";
import { sizeOf } from "../game/puzzle.ts";
import { levelTitle, ruleSet } from "../state/catalogue.ts";
import { formatDuration, elapsedSeconds } from "../state/clock.ts";
import { replayPuzzle, openNewGame, openPractice } from "../state/open-game.ts";
import type { Session } from "../state/session.ts";
import { settings, words } from "../state/settings.ts";
import { readableGames } from "../state/saved-games.ts";
import { showDialog } from "../state/view.ts";
import { Button } from "../widgets/Button.tsx";
import { Card } from "../widgets/Card.tsx";
import { showWalkThrough } from "./coach.ts";

export function FinishCard({ session }: { session: Session }) {
  const say = words.value.finish;
  const { puzzle, day, hints, practice } = session.game.value;
  const kind = { rules: puzzle.rules, size: sizeOf(puzzle), level: puzzle.level ?? "" };
  const levels = ruleSet(kind.rules).offers.find(({ size }) => size === kind.size)?.levels ?? [];
  const isOffered = levels.includes(kind.level);
  const harderLevel = isOffered && !practice ? levels[levels.indexOf(kind.level) + 1] : undefined;
  const openAnother = () => {
    if (practice) void openPractice(puzzle.rules, practice);
    else if (isOffered) void openNewGame(kind);
    else showDialog("new");
  };
  const solvedDays = () => readableGames().map(({ game }) => (game.isSolved ? game.day : null));
  const statistics = [
    settings.value.showsTimer &&
      ([words.value.time, formatDuration(elapsedSeconds.value)] as const),
    [say.hints, hints] as const,
    day !== null && ([say.streak, streakLength(solvedDays(), day)] as const),
  ];
  const actions = (
    <>
      {harderLevel && (
        <Button
          label={say.harder(levelTitle(harderLevel))}
          onClick={() => openNewGame({ ...kind, level: harderLevel })}
        />
      )}
      <Button variant="primary" label={say.another} onClick={openAnother} />
    </>
  );
  return (
    <Card
      label={say.title}
      kind="good finish"
      icon={PartyPopper}
      aside={hints === 0 && <small>{say.withoutHints}</small>}
      actions={actions}
    >
      <dl class="figures">
        {statistics.map(
          (statistic) =>
            statistic && (
              <div>
                <dt>{statistic[0]}</dt>
                <dd>{statistic[1]}</dd>
              </div>
            ),
        )}
      </dl>
      <div class="links">
        <button type="button" onClick={() => void showWalkThrough(session, true)}>
          {words.value.tools.walk}
        </button>
        <button type="button" onClick={() => void replayPuzzle(puzzle)}>
          {say.again}
        </button>
      </div>
    </Card>
  );
}
