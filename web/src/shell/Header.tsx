import { ArrowLeft, Hammer, Menu, Plus, Tag, ZoomIn, ZoomOut } from "lucide-preact";
import { readingZoom } from "../board/useZoom.ts";
import { isAtWorkbench, offersWorkbench } from "../editor/workbench.ts";
import { sizeOf } from "../game/puzzle.ts";
import { rulesAndSizeTitle, gameTitles } from "../state/catalogue.ts";
import { formatDuration, elapsedSeconds } from "../state/clock.ts";
import { draft } from "../state/draft.ts";
import { showPlayScreen } from "../state/navigation.ts";
import { currentSession } from "../state/session.ts";
import { settings, updateSettings, words } from "../state/settings.ts";
import { boardZoom, currentScreen, showDialog } from "../state/view.ts";
import { Button } from "../widgets/Button.tsx";

/** On a phone, the pencil marks of a larger grid are too small to read. */
const LARGEST_LEGIBLE_SIZE = 9;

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

/** A small grid needs it only after a pinch. */
function ZoomButton({ size }: { size: number }) {
  const [say, isZoomed] = [words.value.tools, boardZoom.value > 1];
  if (!isZoomed && size <= LARGEST_LEGIBLE_SIZE) return null;
  return (
    <Button
      variant="icon"
      icon={isZoomed ? ZoomOut : ZoomIn}
      label={isZoomed ? say.zoomOut : say.zoomIn}
      onClick={() => (boardZoom.value = isZoomed ? 1 : readingZoom(size))}
    />
  );
}

export function Header() {
  const [say, game] = [words.value, currentSession.value?.game.value];
  if (currentScreen.value === "editor") {
    const { puzzle } = draft.value;
    return (
      <header>
        <Button variant="icon" icon={ArrowLeft} label={say.editor.leave} onClick={showPlayScreen} />
        <Title lines={[puzzle.name ?? say.editor.title, rulesAndSizeTitle(puzzle)]} />
        <ZoomButton size={sizeOf(puzzle)} />
        {offersWorkbench.value && (
          <Button
            variant="icon"
            icon={Hammer}
            label={say.workbench.title}
            isPressed={isAtWorkbench.value}
            onClick={() => updateSettings({ showsWorkbench: !isAtWorkbench.peek() })}
          />
        )}
        <Button
          variant="icon"
          icon={Tag}
          label={say.name.title}
          onClick={() => showDialog("name")}
        />
      </header>
    );
  }
  return (
    <header>
      <Button variant="icon" icon={Menu} label={say.menu} onClick={() => showDialog("menu")} />
      <Title lines={game ? gameTitles(game) : ["Str8ts", ""]} />
      {game && settings.value.showsTimer && <Timer />}
      {game && <ZoomButton size={sizeOf(game.puzzle)} />}
      <Button icon={Plus} label={say.new.short} onClick={() => showDialog("new")} />
    </header>
  );
}
