// Which screen and which dialog are showing.

import { signal } from "@preact/signals";

export const currentScreen = signal<"play" | "editor">("play");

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

export const currentDialog = signal<DialogName | null>(null);

/** The technique whose description is showing. */
export const describedTechnique = signal<string | null>(null);

export function showDialog(name: DialogName | null): void {
  currentDialog.value = name;
}

/** Returns an event handler that closes the dialog and then runs `action`. */
export function closeDialogThen(action: () => unknown): () => void {
  return () => {
    showDialog(null);
    action();
  };
}

/** Whether a printout includes the player's digits and pencil marks. */
export const printsWork = signal(true);
