import { ArrowLeft, Menu, Plus } from "lucide-preact";
import { rulesAndSizeTitle, gameTitles } from "../state/catalogue.ts";
import { formatDuration, elapsedSeconds } from "../state/clock.ts";
import { draft } from "../state/draft.ts";
import { currentSession } from "../state/session.ts";
import { settings, words } from "../state/settings.ts";
import { currentScreen, showDialog } from "../state/view.ts";
import { Button } from "../widgets/Button.tsx";

function Timer() {
  return (
    <span class="timer" role="timer" aria-label={words.value.time}>
      {formatDuration(elapsedSeconds.value)}
    </span>
  );
}

function Title({ lines: [title, subtitle] }: { lines: [string, string] }) {
  return (
    <h1>
      <span>{title}</span> <small>{subtitle}</small>
    </h1>
  );
}

export function Header() {
  const [say, game] = [words.value, currentSession.value?.game.value];
  if (currentScreen.value === "editor") {
    const { puzzle } = draft.value;
    return (
      <header>
        <Button
          variant="icon"
          icon={ArrowLeft}
          label={say.editor.leave}
          onClick={() => history.back()}
        />
        <Title lines={[puzzle.name ?? say.editor.title, rulesAndSizeTitle(puzzle)]} />
      </header>
    );
  }
  return (
    <header>
      <Button variant="icon" icon={Menu} label={say.menu} onClick={() => showDialog("menu")} />
      <Title lines={game ? gameTitles(game) : ["Str8ts", ""]} />
      {game && settings.value.showsTimer && <Timer />}
      <Button icon={Plus} label={say.new.short} onClick={() => showDialog("new")} />
    </header>
  );
}
