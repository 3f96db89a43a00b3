// Versioned records in the browser's storage, which may be blocked, full or damaged.

import * as v from "valibot";
import { VERSION } from "./schema.ts";

/** Other sites on the same host share the storage. */
const PREFIX = "str8ts/";

export type StorageError = "blocked" | "full" | "damaged" | "newer";

export type Stored<T> = { value: T } | { error: "damaged" | "newer" };

const json = v.pipe(v.string(), v.parseJson());
const fromLaterRelease = v.pipe(
  json,
  v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) }),
);

function parse<T>(text: string, schema: v.GenericSchema<unknown, T>): Stored<T> {
  const result = v.safeParse(v.pipe(json, schema), text);
  if (result.success) return { value: result.output };
  return { error: v.is(fromLaterRelease, text) ? "newer" : "damaged" };
}

export class Store {
  /** What could not be written. It is tried again with each write, and lasts while the tab does. */
  readonly #unsaved = new Map<string, string>();
  readonly #open: () => Storage;
  readonly #onError: (error: StorageError) => void;

  constructor(open: () => Storage, onError: (error: StorageError) => void) {
    this.#open = open;
    this.#onError = onError;
  }

  #use<T>(action: (storage: Storage) => T): T | undefined {
    try {
      return action(this.#open());
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      this.#onError(isFull ? "full" : "blocked");
      return undefined;
    }
  }

  /** The names of the records that start with `folder`, without it. */
  list(folder: string): string[] {
    const stored = this.#use((storage) => Object.keys(storage)) ?? [];
    const keys = new Set([...stored, ...this.#unsaved.keys()]);
    const start = PREFIX + folder;
    return [...keys].filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
  }

  /** A record that cannot be read is left as it is. */
  inspect<T>(name: string, schema: v.GenericSchema<unknown, T>): Stored<T> | undefined {
    const key = PREFIX + name;
    const text = this.#unsaved.get(key) ?? this.#use((storage) => storage.getItem(key));
    const stored = typeof text === "string" ? parse(text, schema) : undefined;
    if (stored && "error" in stored) this.#onError(stored.error);
    return stored;
  }

  read<T>(name: string, schema: v.GenericSchema<unknown, T>): T | undefined {
    const stored = this.inspect(name, schema);
    return stored && "value" in stored ? stored.value : undefined;
  }

  write(name: string, record: { version: number } & Record<string, unknown>): void {
    this.#unsaved.set(PREFIX + name, JSON.stringify(record));
    this.#flush();
  }

  remove(name: string): void {
    this.#unsaved.delete(PREFIX + name);
    this.#use((storage) => storage.removeItem(PREFIX + name));
    this.#flush();
  }

  /** Another tab has written a record, and that is later than what waits here. */
  giveWay(key: string | null): void {
    if (key) this.#unsaved.delete(key);
  }

  #flush(): void {
    for (const [key, text] of this.#unsaved) {
      this.#use((storage) => {
        if (v.is(fromLaterRelease, storage.getItem(key))) return;
        storage.setItem(key, text);
        this.#unsaved.delete(key);
      });
    }
  }
}

/** Whether another tab's change, with this key, touches a record. No key means that all went. */
export function touches(key: string | null, name: string): boolean {
  return key === null || key === PREFIX + name;
}
