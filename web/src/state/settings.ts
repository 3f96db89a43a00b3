// The player's choices, and the language that follows from them.

import { computed, signal } from "@preact/signals";
import * as v from "valibot";
import { type Settings, VERSION, savedSettings } from "../storage/schema.ts";
import { german } from "../words/german.ts";
import { type Words, english } from "../words/english.ts";
import { store, watch } from "./store.ts";

const NAME = "settings";
const WORDS: Record<"en" | "de", Words> = { en: english, de: german };

function load(): Settings {
  return store.read(NAME, savedSettings) ?? v.parse(savedSettings, { version: VERSION });
}

export const settings = signal(load());

watch(
  () => NAME,
  () => (settings.value = load()),
);

export function choose(change: Partial<Settings>): void {
  settings.value = { ...settings.peek(), ...change };
  store.write(NAME, settings.peek());
}

export const language = computed(() => {
  const chosen = settings.value.language;
  if (chosen !== "auto") return chosen;
  const wanted = navigator.languages.map((tag) => tag.toLowerCase().split("-")[0]);
  return wanted.find((code) => code === "en" || code === "de") ?? "en";
});

export const words = computed(() => WORDS[language.value]);
