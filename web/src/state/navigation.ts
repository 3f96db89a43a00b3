// The editor has an entry in the tab's history, so that Back leaves it and a reload keeps it.

import { effect } from "@preact/signals";
import { cancel } from "./engine.ts";
import { openLatest, openLink } from "./opening.ts";
import { session } from "./session.ts";
import { screen, show } from "./view.ts";

const isAtEditor = () => history.state === "editor";

/** Shows what the address and the history ask for, and on the board some game at least. */
async function follow(): Promise<void> {
  show(null);
  screen.value = isAtEditor() ? "editor" : "play";
  await openLink();
  if (!session.peek() && screen.peek() === "play") await openLatest();
}

export function startNavigation(): Promise<void> {
  // A new link in the address bar comes this way too.
  addEventListener("popstate", () => {
    cancel();
    void follow();
  });
  const started = follow();
  effect(() => {
    if (screen.value === "editor" && !isAtEditor()) history.pushState("editor", "");
  });
  return started;
}
