// The saved games, the latest first.

import { Trash2 } from "lucide-preact";
import { useReducer, useState } from "preact/hooks";
import { allCells, placeOf } from "../game/cell.ts";
import { positionOf } from "../game/history.ts";
import { type Position, workAt } from "../game/position.ts";
import { type Puzzle, clueAt, openCells, sizeOf } from "../game/puzzle.ts";
import { titles } from "../state/catalogue.ts";
import { duration } from "../state/clock.ts";
import { openLatest, openSaved } from "../state/opening.ts";
import { session } from "../state/session.ts";
import { language, words } from "../state/settings.ts";
import { allRecords, loadSeconds, removeGame } from "../state/saved-games.ts";
import { closing } from "../state/view.ts";
import type { SavedGame } from "../storage/schema.ts";
import { Button } from "../widgets/Button.tsx";
import { Dialog } from "../widgets/Dialog.tsx";

function Thumbnail({ puzzle, position }: { puzzle: Puzzle; position: Position }) {
  const size = sizeOf(puzzle);
  const path = (holds: (cell: string) => unknown) =>
    allCells(size)
      .filter(holds)
      .map((cell) => `M${placeOf(cell).toReversed().join(" ")}h1v1h-1z`)
      .join("");
  return (
    <svg class="thumbnail" viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
      <path class="clue" d={path((cell) => clueAt(puzzle, cell).digit)} />
      <path class="entry" d={path((cell) => workAt(position, cell).entry)} />
      <path class="black" d={path((cell) => clueAt(puzzle, cell).black)} />
    </svg>
  );
}

function Summary({ id, game }: { id: string; game: SavedGame }) {
  const say = words.value.games;
  const [position, open] = [positionOf(game.history), openCells(game.puzzle)];
  const filled = open.filter((cell) => workAt(position, cell).entry).length;
  const [title, subtitle] = titles(game);
  const facts = [
    game.isSolved ? `✓ ${say.solved}` : say.progress(filled, open.length),
    duration(loadSeconds(id)),
    new Date(game.playedAt).toLocaleDateString(language.value, { day: "numeric", month: "short" }),
  ];
  return (
    <button
      type="button"
      class="summary"
      aria-current={id === session.value?.id}
      onClick={closing(() => openSaved(id))}
    >
      <Thumbnail puzzle={game.puzzle} position={position} />
      <strong>{title}</strong>
      <small>{subtitle}</small>
      <small>{facts.join(" · ")}</small>
    </button>
  );
}

export function GamesDialog() {
  const say = words.value.games;
  const [records, reload] = useReducer<ReturnType<typeof allRecords>, null, null>(
    allRecords,
    null,
    allRecords,
  );
  const [doomed, setDoomed] = useState<string>();
  const remove = (id: string) => {
    removeGame(id);
    reload(null);
    if (id !== session.peek()?.id) return;
    session.value = null;
    void openLatest().then(() => reload(null));
  };
  const rows = records.map((record) => {
    const name = "value" in record ? titles(record.value)[0] : say[record.error];
    return (
      <li key={record.id}>
        {"value" in record ? <Summary id={record.id} game={record.value} /> : <p>{name}</p>}
        <Button
          look="icon"
          icon={Trash2}
          label={say.delete(name)}
          isPressed={doomed === record.id}
          onClick={() => setDoomed(doomed === record.id ? undefined : record.id)}
        />
        {doomed === record.id && (
          <Button look="danger" label={say.confirm} onClick={() => remove(record.id)} />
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
