// Imports a puzzle into the editor from any text, link or file that the engine can read.

import { signal } from "@preact/signals";
import { FileUp } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { Calls, Game, Reading } from "../engine/protocol.ts";
import { fromGame } from "../game/position.ts";
import { isPicture, scanPicture } from "../picture/scanning.ts";
import { rulesAndSizeTitle } from "../state/catalogue.ts";
import { openInEditor } from "../state/draft.ts";
import { CancelledError, EngineThread } from "../engine/thread.ts";
import { notify, reportError } from "../state/notices.ts";
import { language, words } from "../state/settings.ts";
import { showDialog } from "../state/view.ts";
import { Button } from "../widgets/Button.tsx";
import { Dialog } from "../widgets/Dialog.tsx";
import { FileButton } from "../widgets/FileButton.tsx";

interface Source {
  blob: Blob;
  format?: Calls["read"]["request"]["format"];
  /** Whether it was pasted or dropped on the page. If it is just one puzzle, it is taken at once. */
  isPasted?: boolean;
}

const currentSource = signal<Source | undefined>(undefined);

export function importPuzzle(blob: Blob): void {
  currentSource.value = { blob, isPasted: true };
  showDialog("import");
}

function takeGame(game: Game, { passedOverWork }: Reading): void {
  openInEditor(fromGame(game));
  showDialog(null);
  if (passedOverWork) notify({ text: words.peek().passedOverWork });
}

/** Unlike `Blob.text`, a `FileReader` also decodes UTF-16 that has a byte order mark. */
function textOf(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error ?? new Error("the file cannot be read"));
    reader.readAsText(blob);
  });
}

/**
 * Parses in a separate worker, which is terminated when the source changes or the dialog closes.
 */
function useReading(source: Source | undefined): Reading | undefined {
  const [result, setResult] = useState<{ source: Source; reading: Reading }>();
  useEffect(() => {
    if (!source) return undefined;
    const [thread, { blob, format }] = [new EngineThread(), source];
    textOf(blob)
      .then((text) => thread.ask("read", { text, format }, language.peek()))
      .then((reading) => {
        const [only, second] = reading.games;
        if (source.isPasted && only && !second && !reading.error) takeGame(only, reading);
        else setResult({ source, reading });
      })
      .catch((error: unknown) => {
        if (error instanceof CancelledError) return;
        showDialog(null);
        reportError(error);
      });
    return () => thread.stop();
  }, [source]);
  return result?.source === source ? result?.reading : undefined;
}

function ReadingResult({
  reading,
  onFormat,
}: {
  reading: Reading;
  onFormat: (name: string) => void;
}) {
  const say = words.value.import;
  const { games, error, hasMore } = reading;
  const [index, setIndex] = useState(0);
  const game = games[index];
  return (
    <>
      {error && <p class="error">{say.error(error.line, error.column, error.cause)}</p>}
      {error?.formats.map((name) => (
        <Button label={say.readAs(name)} onClick={() => onFormat(name)} />
      ))}
      {game && <p>{`${say.found(games.length)} ${hasMore ? say.hasMore : ""}`}</p>}
      {games.length > 1 && (
        <select
          aria-label={say.choose}
          onChange={({ currentTarget }) => setIndex(currentTarget.selectedIndex)}
        >
          {games.map((listed, listIndex) => (
            <option>{`${listIndex + 1}. ${listed.name ?? rulesAndSizeTitle(listed)}`}</option>
          ))}
        </select>
      )}
      {game && (
        <Button variant="primary" label={say.accept} onClick={() => takeGame(game, reading)} />
      )}
    </>
  );
}

export function ImportDialog() {
  const say = words.value.import;
  const source = currentSource.value;
  const setSource = (next: Source | undefined) => (currentSource.value = next);
  const reading = useReading(source);
  useEffect(() => () => void (currentSource.value = undefined), []);
  return (
    <Dialog title={say.title}>
      <label class="field-label">
        {say.label}
        <textarea
          rows={6}
          autofocus
          spellcheck={false}
          autocapitalize="off"
          wrap="off"
          onInput={({ currentTarget: { value } }) =>
            setSource(value.trim() ? { blob: new Blob([value]) } : undefined)
          }
        />
      </label>
      <FileButton
        icon={FileUp}
        label={source?.blob instanceof File ? source.blob.name : say.file}
        onFile={(file) => (isPicture(file) ? scanPicture(file) : setSource({ blob: file }))}
      />
      <div class="stack" role="status">
        {source && reading ? (
          <ReadingResult
            reading={reading}
            onFormat={(format) => setSource({ blob: source.blob, format })}
          />
        ) : (
          <p class="quiet">{source ? say.reading : say.help}</p>
        )}
      </div>
    </Dialog>
  );
}
