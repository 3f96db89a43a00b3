// The saved games, the latest first.

import { Trash2 } from "lucide-preact";
import { useReducer, useState } from "preact/hooks";
import { allCells, coordinatesOf } from "../game/cell.ts";
import { positionOf } from "../game/history.ts";
import { type Position, workAt } from "../game/position.ts";
import { type Puzzle, clueAt, fillableCells, sizeOf } from "../game/puzzle.ts";
import { gameTitles } from "../state/catalogue.ts";
import { formatDuration } from "../state/clock.ts";
import { openLatestGame, openSavedGame } from "../state/open-game.ts";
import { currentSession } from "../state/session.ts";
import { language, words } from "../state/settings.ts";
import { allGameRecords, loadSeconds, removeGame } from "../state/saved-games.ts";
import { closeDialogThen } from "../state/view.ts";
import type { SavedGame } from "../storage/schema.ts";
import { Button } from "../widgets/Button.tsx";
import { Dialog } from "../widgets/Dialog.tsx";

function Thumbnail({ puzzle, position }: { puzzle: Puzzle; position: Position }) {
  const size = sizeOf(puzzle);
  const path = (isIncluded: (cell: string) => unknown) =>
    allCells(size)
      .filter(isIncluded)
      .map((cell) => `M${coordinatesOf(cell).toReversed().join(" ")}h1v1h-1z`)
      .join("");
  return (
    <svg class="thumbnail" viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
      <path class="clue" d={path((cell) => clueAt(puzzle, cell).digit)} />
      <path class="entry" d={path((cell) => workAt(position, cell).entry)} />
      <path class="black" d={path((cell) => clueAt(puzzle, cell).black)} />
    </svg>
  );
}

function GameSummary({ id, game }: { id: string; game: SavedGame }) {
  const say = words.value.games;
  const [position, fillable] = [positionOf(game.history), fillableCells(game.puzzle)];
  const filled = fillable.filter((cell) => workAt(position, cell).entry).length;
  const [title, subtitle] = gameTitles(game);
  const details = [
    game.isSolved ? `✓ ${say.solved}` : say.progress(filled, fillable.length),
    formatDuration(loadSeconds(id)),
    new Date(game.playedAt).toLocaleDateString(language.value, { day: "numeric", month: "short" }),
  ];
  return (
    <button
      type="button"
      class="summary"
      aria-current={id === currentSession.value?.id}
      onClick={closeDialogThen(() => openSavedGame(id))}
    >
      <Thumbnail puzzle={game.puzzle} position={position} />
      <strong>{title}</strong>
      <small>{subtitle}</small>
      <small>{details.join(" · ")}</small>
    </button>
  );
}

export function GamesDialog() {
  const say = words.value.games;
  const [records, reload] = useReducer<ReturnType<typeof allGameRecords>, null, null>(
    allGameRecords,
    null,
    allGameRecords,
  );
  const [idToDelete, setIdToDelete] = useState<string>();
  const remove = (id: string) => {
    removeGame(id);
    reload(null);
    if (id !== currentSession.peek()?.id) return;
    currentSession.value = null;
    void openLatestGame().then(() => reload(null));
  };
  const rows = records.map((record) => {
    const name = "value" in record ? gameTitles(record.value)[0] : say[record.error];
    return (
      <li key={record.id}>
        {"value" in record ? <GameSummary id={record.id} game={record.value} /> : <p>{name}</p>}
        <Button
          variant="icon"
          icon={Trash2}
          label={say.delete(name)}
          isPressed={idToDelete === record.id}
          onClick={() => setIdToDelete(idToDelete === record.id ? undefined : record.id)}
        />
        {idToDelete === record.id && (
          <Button variant="danger" label={say.confirm} onClick={() => remove(record.id)} />
        )}
      </li>
    );
  });
  return (
    <Dialog title={say.title}>
      {rows.length ? <ul class="games">{rows}</ul> : <p class="quiet">{say.none}</p>}
    </Dialog>
  );
}
