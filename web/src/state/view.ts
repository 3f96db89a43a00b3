// Which screen and which dialog are showing.

import { signal } from "@preact/signals";

export const screen = signal<"play" | "editor">("play");

export type DialogName =
  | "menu"
  | "new"
  | "practice"
  | "games"
  | "share"
  | "more"
  | "help"
  | "settings"
  | "import"
  | "picture"
  | "grid";

export const dialog = signal<DialogName | null>(null);

/** The technique whose description is showing. */
export const describedTechnique = signal<string | null>(null);

export function show(name: DialogName | null): void {
  dialog.value = name;
}

/** An action that first closes the dialog. */
export function closing(action: () => unknown): () => void {
  return () => {
    show(null);
    action();
  };
}

/** Whether a print shows the player's digits and pencil marks. */
export const printsWork = signal(true);
