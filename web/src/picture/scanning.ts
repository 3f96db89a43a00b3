// The picture that is being read into the editor, wherever it came from.

import { signal } from "@preact/signals";
import { wrap } from "comlink";
import { fromGame } from "../game/position.ts";
import { openInEditor } from "../state/draft.ts";
import { language, words } from "../state/settings.ts";
import { describedTechnique, showDialog } from "../state/view.ts";
import type { scanner } from "./worker.ts";

/** Nothing, the worker that is reading, or why the last picture gave no puzzle. */
export const scanState = signal<Worker | string | null>(null);

/** Each picture has a worker of its own, since only ending it gives its memory back. */
export function stopScanning(message: string | null = null): void {
  const state = scanState.peek();
  if (state instanceof Worker) state.terminate();
  scanState.value = message;
}

export async function scanPicture(file: Blob): Promise<void> {
  stopScanning();
  describedTechnique.value = null;
  showDialog("picture");
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const fail = (message: string) => scanState.peek() === worker && stopScanning(message);
  const { notLoaded } = words.peek().picture;
  worker.onerror = () => fail(notLoaded);
  scanState.value = worker;
  try {
    const remote = wrap<typeof scanner>(worker);
    if (!(await remote.load())) throw new Error(notLoaded);
    const { game, ...pictureAndDoubtful } = await remote.read(file, language.peek());
    if (scanState.peek() !== worker) return;
    stopScanning();
    openInEditor({ ...fromGame(game), ...pictureAndDoubtful });
    showDialog(null);
  } catch (error) {
    fail(error instanceof Error ? error.message : String(error));
  }
}

export function isPicture({ type }: Pick<Blob, "type">): boolean {
  return type.startsWith("image/");
}

/** A picture may be pasted or dropped anywhere. Cells from a spreadsheet come with one, and are text. */
export function listenForPictures(): void {
  const scanFirstPicture = (event: Event, data: DataTransfer | null) => {
    const file = [...(data?.files ?? [])].find(isPicture);
    if (!file) return;
    event.preventDefault();
    void scanPicture(file);
  };
  addEventListener("paste", (event) => {
    const isIntoField = event.target instanceof HTMLTextAreaElement;
    if (!(isIntoField && event.clipboardData?.getData("text")))
      scanFirstPicture(event, event.clipboardData);
  });
  addEventListener("drop", (event) => scanFirstPicture(event, event.dataTransfer));
  addEventListener("dragover", (event) => {
    if ([...(event.dataTransfer?.items ?? [])].some(isPicture)) event.preventDefault();
  });
}
