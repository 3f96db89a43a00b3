// The app's single `Store`, and the errors that it has reported.

import { signal } from "@preact/signals";
import { Store, type StorageError, affectsRecord } from "../storage/store.ts";

/** Each kind of error is listed once, so that the player is notified once per page load. */
export const storageErrors = signal<readonly StorageError[]>([]);

export const store = new Store(
  () => localStorage,
  (error) => {
    if (!storageErrors.peek().includes(error))
      storageErrors.value = [...storageErrors.peek(), error];
  },
);

addEventListener("storage", (event) => store.discardUnsaved(event.key));

/** Calls back when another tab has changed a record. */
export function watchRecord(name: () => string, onChange: () => void): void {
  addEventListener("storage", (event) => {
    if (affectsRecord(event.key, name())) onChange();
  });
}
