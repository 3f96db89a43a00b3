// The saved games.

import type { Stored } from "../storage/store.ts";
import { type SavedGame, VERSION, savedClock, savedGame } from "../storage/schema.ts";
import { store } from "./store.ts";

const GAMES = "game/";

export const gameName = (id: string): string => GAMES + id;
export const clockName = (id: string): string => `clock/${id}`;

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

export function loadGame(id: string): SavedGame | undefined {
  return store.read(gameName(id), savedGame);
}

export function saveGame(id: string, game: SavedGame): void {
  store.write(gameName(id), game);
}

export function loadSeconds(id: string): number {
  return store.read(clockName(id), savedClock)?.seconds ?? 0;
}

export function saveSeconds(id: string, seconds: number): void {
  store.write(clockName(id), { version: VERSION, seconds });
}

export function removeGame(id: string): void {
  store.remove(gameName(id));
  store.remove(clockName(id));
}

/** Every record, the latest first, and then those that cannot be read. */
export function allRecords(): ({ id: string } & Stored<SavedGame>)[] {
  const records = store.list(GAMES).flatMap((id) => {
    const stored = store.inspect(gameName(id), savedGame);
    return stored ? [{ id, ...stored }] : [];
  });
  const time = (record: Stored<SavedGame>) => ("value" in record ? record.value.playedAt : -1);
  return records.sort((a, b) => time(b) - time(a));
}

/** The games that can be read, the latest first. */
export function allGames(): { id: string; game: SavedGame }[] {
  return allRecords().flatMap(({ id, ...own }) =>
    "value" in own ? [{ id, game: own.value }] : [],
  );
}
