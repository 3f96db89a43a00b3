// The app's one store, and what has gone wrong with it.

import { signal } from "@preact/signals";
import { Store, type Trouble, touches } from "../storage/store.ts";

/** Each kind is told once in a visit. */
export const troubles = signal<readonly Trouble[]>([]);

export const store = new Store(
  () => localStorage,
  (trouble) => {
    if (!troubles.peek().includes(trouble)) troubles.value = [...troubles.peek(), trouble];
  },
);

addEventListener("storage", (event) => store.giveWay(event.key));

/** Calls back when another tab has changed a record. */
export function watch(name: () => string, onChange: () => void): void {
  addEventListener("storage", (event) => {
    if (touches(event.key, name())) onChange();
  });
}
