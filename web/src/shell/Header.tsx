import { ArrowLeft, Menu, Plus } from "lucide-preact";
import { kindTitle, titles } from "../state/catalogue.ts";
import { duration, seconds } from "../state/clock.ts";
import { draft } from "../state/draft.ts";
import { session } from "../state/session.ts";
import { settings, words } from "../state/settings.ts";
import { screen, show } from "../state/view.ts";
import { Button } from "../widgets/Button.tsx";

function Timer() {
  return (
    <span class="timer" role="timer" aria-label={words.value.time}>
      {duration(seconds.value)}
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
  const [say, game] = [words.value, session.value?.game.value];
  if (screen.value === "editor") {
    const { puzzle } = draft.value;
    return (
      <header>
        <Button
          look="icon"
          icon={ArrowLeft}
          label={say.editor.leave}
          onClick={() => history.back()}
        />
        <Title lines={[puzzle.name ?? say.editor.title, kindTitle(puzzle)]} />
      </header>
    );
  }
  return (
    <header>
      <Button look="icon" icon={Menu} label={say.menu} onClick={() => show("menu")} />
      <Title lines={game ? titles(game) : ["Str8ts", ""]} />
      {game && settings.value.showsTimer && <Timer />}
      <Button icon={Plus} label={say.new.short} onClick={() => show("new")} />
    </header>
  );
}
