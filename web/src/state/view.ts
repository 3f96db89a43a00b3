// Which screen and which dialog are showing.

import { signal } from "@preact/signals";

export const screen = signal<"play" | "editor">("play");

export type DialogName = "menu" | "new" | "games" | "share" | "more" | "help" | "settings" | "import";

export const dialog = signal<DialogName | null>(null);

/** The technique whose description is showing. */
export const describedTechnique = signal<string | null>(null);

export function show(name: DialogName | null): void {
  dialog.value = name;
}
