// The engine's names for rule sets, levels and techniques, in the current language.

import { signal } from "@preact/signals";
import type { Catalogue, RuleSet } from "../engine/protocol.ts";
import { dateOf } from "../game/daily.ts";
import { type Puzzle, sizeOf } from "../game/puzzle.ts";
import type { SavedGame } from "../storage/schema.ts";
import { ask } from "./engine.ts";
import { language, words } from "./settings.ts";

export const catalogue = signal<Catalogue>({ rules: [], levels: [], techniques: [] });

export async function loadCatalogue(): Promise<void> {
  catalogue.value = await ask("catalogue", {});
}

export function ruleSet(name: string): RuleSet {
  const known = catalogue.value.rules.find((rules) => rules.name === name);
  const lists = { instructions: [], offers: [], practice: [], sizes: [] };
  return known ?? { name, title: name, ...lists, hasBlack: true };
}

export function levelTitle(name: string): string {
  return capitalised(catalogue.value.levels.find((level) => level.name === name)?.title ?? name);
}

/** Such as "Str8ts 9×9". */
export function kindTitle(puzzle: Puzzle): string {
  return `${ruleSet(puzzle.rules).title} ${sizeOf(puzzle)}×${sizeOf(puzzle)}`;
}

/** What to call a game, and what to say below that. */
export function titles({ puzzle, day, practice }: SavedGame): [string, string] {
  if (practice)
    return [technique(practice).title, `${words.value.practice.short} · ${kindTitle(puzzle)}`];
  const level = puzzle.level ? levelTitle(puzzle.level) : "";
  const date = day && dateOf(day).toLocaleDateString(language.value, { dateStyle: "medium" });
  const title = date ? words.value.daily : puzzle.name;
  const facts = [level, date ?? (title && kindTitle(puzzle))];
  return [title ?? kindTitle(puzzle), facts.filter(Boolean).join(" · ")];
}

export function technique(name: string): { title: string; description: string } {
  const known = catalogue.value.techniques.find((technique) => technique.name === name);
  return { title: capitalised(known?.title ?? name), description: known?.description ?? "" };
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
