// The real engine, and what the page makes of its answers.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { anchor } from "../../src/board/geometry.ts";
import { framesOfAll } from "../../src/coach/frames.ts";
import { bindings } from "../../src/engine/bindings.ts";
import type { Calls, Cell, DrawnHint, DrawnStep, Game } from "../../src/engine/protocol.ts";
import { placeOf } from "../../src/game/cell.ts";
import { BLANK, type Position, after, workAt, toGame } from "../../src/game/position.ts";
import { openCells, sizeOf } from "../../src/game/puzzle.ts";
import { program } from "../program.ts";

await bindings.start(await WebAssembly.compile(readFileSync("engine/pkg/engine_bg.wasm")));

function ask<Call extends keyof Calls>(call: Call, request: Calls[Call]["request"]) {
  return bindings.answer(call, request, "en") as Calls[Call]["answer"];
}

const read = (bytes: Uint8Array) => ask("read", { bytes }).games;
const NAMES = ["extreme.txt", "size-12.txt", "str8ts-bx.jsonl", "sudoku.jsonl"];
const samples = NAMES.flatMap((name) => read(readFileSync(`../puzzles/${name}`)).slice(-1));
const LONG = { timeout: 120_000 };

test.each(samples)("hints finish a $rules, and make no mistake", LONG, (puzzle) => {
  const solution = ask("solution", { game: puzzle });
  let position: Position = {};
  const status = () => ask("status", { game: toGame(puzzle, position), solution });
  while (!status().isSolved) {
    const { nudge, steps } = ask("hint", { game: toGame(puzzle, position) });
    expect(nudge).not.toBeNull();
    position = steps.reduce((now, step) => after(now, [step.after]), position);
    expect(status().mistakes).toEqual({ wrong: [], missing: [] });
  }
});

test("the app's hints and mistakes are the program's", LONG, () => {
  const run = (words: string, game: Game) =>
    JSON.parse(program([...words.split(" "), "--json"], JSON.stringify(game))) as DrawnHint;
  const told = ({ technique, text, place, remove }: DrawnStep) => [technique, text, place, remove];
  const [puzzle] = read(readFileSync("../puzzles/diabolical.txt")) as [Game];
  const solution = ask("solution", { game: puzzle });
  const [cell] = openCells(puzzle) as [Cell];
  const [row, column] = placeOf(cell);
  let position: Position = { [cell]: { ...BLANK, marks: [solution[row]?.[column] === 1 ? 2 : 1] } };
  const { mistakes } = ask("status", { game: toGame(puzzle, position), solution });
  expect(mistakes).toEqual({ wrong: [], missing: [cell] });
  expect(run("check", toGame(puzzle, position))).toMatchObject(mistakes);
  for (let count = 0; count < 40; count++) {
    const game = toGame(puzzle, position);
    const { nudge, steps } = ask("hint", { game });
    expect(nudge).toEqual(run("hint --nudge", game).nudge);
    expect(steps.map(told)).toEqual(run("hint", game).steps.slice(0, steps.length).map(told));
    position = steps.reduce((now, step) => after(now, [step.after]), position);
  }
});

test.each(samples)("each frame of a $rules shows what it speaks of", LONG, (puzzle) => {
  const frames = framesOfAll(ask("walk", { game: puzzle }), {}).flat();
  expect(frames.length).toBeGreaterThan(20);
  for (const { overlay, position } of frames) {
    for (const { cell, digit } of overlay.struck ?? []) {
      expect(workAt(position, cell).marks).toContain(digit);
    }
    for (const link of overlay.links ?? []) {
      const [from, to] = [link.if, link.then].map((end) => anchor(end, sizeOf(puzzle)));
      expect([from?.x, from?.y, to?.x, to?.y].every(Number.isFinite)).toBe(true);
    }
  }
});

test.each(samples)("a position in a $rules is written and read back", (puzzle) => {
  const [first, ...others] = ask("candidates", { game: puzzle });
  const pencil = others.filter(({ cell }) => cell !== first?.cell);
  const game = { ...puzzle, entries: first ? [first] : [], pencil };
  const { query, text } = ask("write", { game });
  for (const written of [`https://example.org/play/#${query}`, text]) {
    const { rules, digits, black, entries } = game;
    expect(read(Buffer.from(written))).toMatchObject([{ rules, digits, black, entries, pencil }]);
  }
});

test("the hardest level on offer is made, for every rule set up to 12x12", LONG, () => {
  const kinds = ask("catalogue", {}).rules.flatMap(({ name, offers }) =>
    offers.map(({ size, levels }) => ({ rules: name, size, level: levels.at(-1) ?? "" })),
  );
  const small = kinds.filter(({ size }) => size <= 12);
  expect(small).toHaveLength(15);
  for (const kind of small) {
    const game = ask("generate", { ...kind, seed: "test" });
    expect(ask("level", { game })).toBe(kind.level);
  }
});

const practices = ask("catalogue", {}).rules.flatMap(({ name, practice }) =>
  practice.map((technique) => ({ rules: name, technique })),
);

test.each(practices)("practice of $technique in $rules starts at that step", LONG, (wish) => {
  const game = ask("practise", { ...wish, seed: "test" });
  expect(ask("hint", { game }).steps[0]?.technique).toBe(wish.technique);
});
