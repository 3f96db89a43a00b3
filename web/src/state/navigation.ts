// The editor has an entry in the tab's history, so that Back leaves it and a reload keeps it.

import { effect } from "@preact/signals";
import { cancelJob } from "./engine.ts";
import { openLatestGame, openLink } from "./open-game.ts";
import { currentSession } from "./session.ts";
import { currentScreen, showDialog } from "./view.ts";

const isAtEditor = () => history.state === "editor";

/**
 * Shows the screen that the URL and the history state select. If that is the play screen and no
 * game is open, opens one.
 */
async function showCurrentLocation(): Promise<void> {
  showDialog(null);
  currentScreen.value = isAtEditor() ? "editor" : "play";
  await openLink();
  if (!currentSession.peek() && currentScreen.peek() === "play") await openLatestGame();
}

export function startNavigation(): Promise<void> {
  // This also fires when the user puts a link with a different `#` part into the address bar.
  addEventListener("popstate", () => {
    cancelJob();
    void showCurrentLocation();
  });
  const started = showCurrentLocation();
  effect(() => {
    if (currentScreen.value === "editor" && !isAtEditor()) history.pushState("editor", "");
  });
  return started;
}
