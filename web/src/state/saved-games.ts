// Loads, saves and lists the records of games and of their clocks.

import type { ReadResult } from "../storage/store.ts";
import { type SavedGame, VERSION, savedClock, savedGame } from "../storage/schema.ts";
import { store } from "./store.ts";

const GAME_PREFIX = "game/";

export const gameRecordName = (id: string): string => GAME_PREFIX + id;
export const clockRecordName = (id: string): string => `clock/${id}`;

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

export function loadGame(id: string): SavedGame | undefined {
  return store.read(gameRecordName(id), savedGame);
}

export function saveGame(id: string, game: SavedGame): void {
  store.write(gameRecordName(id), game);
}

export function loadSeconds(id: string): number {
  return store.read(clockRecordName(id), savedClock)?.seconds ?? 0;
}

export function saveSeconds(id: string, seconds: number): void {
  store.write(clockRecordName(id), { version: VERSION, seconds });
}

export function removeGame(id: string): void {
  store.remove(gameRecordName(id));
  store.remove(clockRecordName(id));
}

/** All game records, the last played first. Unreadable records come at the end. */
export function allGameRecords(): ({ id: string } & ReadResult<SavedGame>)[] {
  const records = store.list(GAME_PREFIX).flatMap((id) => {
    const result = store.readOrError(gameRecordName(id), savedGame);
    return result ? [{ id, ...result }] : [];
  });
  const playedAtOf = (record: ReadResult<SavedGame>) =>
    "value" in record ? record.value.playedAt : -1;
  return records.sort((a, b) => playedAtOf(b) - playedAtOf(a));
}

/** The games that can be read, the last played first. */
export function readableGames(): { id: string; game: SavedGame }[] {
  return allGameRecords().flatMap(({ id, ...result }) =>
    "value" in result ? [{ id, game: result.value }] : [],
  );
}
