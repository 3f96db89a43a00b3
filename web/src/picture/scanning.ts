// The picture that is being read into the editor, wherever it came from.

import { signal } from "@preact/signals";
import { wrap } from "comlink";
import { fromGame } from "../game/position.ts";
import { edit } from "../state/draft.ts";
import { language, words } from "../state/settings.ts";
import { describedTechnique, show } from "../state/view.ts";
import type { scanner } from "./worker.ts";

/** Nothing, the worker that is reading, or why the last picture gave no puzzle. */
export const scanning = signal<Worker | string | null>(null);

/** Each picture has a worker of its own, since only ending it gives its memory back. */
export function stopScanning(message: string | null = null): void {
  const current = scanning.peek();
  if (current instanceof Worker) current.terminate();
  scanning.value = message;
}

export async function scanPicture(file: Blob): Promise<void> {
  stopScanning();
  describedTechnique.value = null;
  show("picture");
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const fail = (message: string) => scanning.peek() === worker && stopScanning(message);
  const { notLoaded } = words.peek().picture;
  worker.onerror = () => fail(notLoaded);
  scanning.value = worker;
  try {
    const remote = wrap<typeof scanner>(worker);
    if (!(await remote.load())) throw new Error(notLoaded);
    const { game, ...source } = await remote.read(file, language.peek());
    if (scanning.peek() !== worker) return;
    stopScanning();
    edit({ ...fromGame(game), ...source });
    show(null);
  } catch (error) {
    fail(error instanceof Error ? error.message : String(error));
  }
}

export function isPicture({ type }: Pick<Blob, "type">): boolean {
  return type.startsWith("image/");
}

/** A picture may be pasted or dropped anywhere. Cells from a spreadsheet come with one, and are text. */
export function startTakingPictures(): void {
  const take = (event: Event, data: DataTransfer | null) => {
    const file = [...(data?.files ?? [])].find(isPicture);
    if (!file) return;
    event.preventDefault();
    void scanPicture(file);
  };
  addEventListener("paste", (event) => {
    const isIntoField = event.target instanceof HTMLTextAreaElement;
    if (!(isIntoField && event.clipboardData?.getData("text"))) take(event, event.clipboardData);
  });
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("dragover", (event) => {
    if ([...(event.dataTransfer?.items ?? [])].some(isPicture)) event.preventDefault();
  });
}
