// Tests the real WebAssembly engine, together with the code that processes its answers.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { badgeCentre } from "../../src/board/geometry.ts";
import { framesOfSteps } from "../../src/coach/frames.ts";
import { bindings } from "../../src/engine/bindings.ts";
import type { Calls, Cell, DrawnHint, DrawnStep, Game } from "../../src/engine/protocol.ts";
import { coordinatesOf } from "../../src/game/cell.ts";
import { BLANK_WORK, type Position, applyMoves, workAt, toGame } from "../../src/game/position.ts";
import { fillableCells, sizeOf } from "../../src/game/puzzle.ts";
import { runCli } from "../cli.ts";

await bindings.start(await WebAssembly.compile(readFileSync("engine/pkg/engine_bg.wasm")));

function ask<Call extends keyof Calls>(call: Call, request: Calls[Call]["request"]) {
  return bindings.answer(call, request, "en") as Calls[Call]["answer"];
}

const read = (file: Buffer) => ask("read", { text: file.toString() }).games;
const SAMPLE_FILES = ["extreme.txt", "size-12.txt", "str8ts-bx.jsonl", "sudoku.jsonl"];
const samples = SAMPLE_FILES.flatMap((name) => read(readFileSync(`../puzzles/${name}`)).slice(-1));
const LONG_TIMEOUT = { timeout: 120_000 };

test.each(samples)("hints finish a $rules, and make no mistake", LONG_TIMEOUT, (puzzle) => {
  const solution = ask("solution", { game: puzzle });
  let position: Position = {};
  const status = () => ask("status", { game: toGame(puzzle, position), solution });
  while (!status().isSolved) {
    const { nudge, steps } = ask("hint", { game: toGame(puzzle, position) });
    expect(nudge).not.toBeNull();
    position = steps.reduce((current, step) => applyMoves(current, [step.after]), position);
    expect(status().mistakes).toEqual({ wrong: [], missing: [] });
  }
});

test("the app's hints and mistakes are the program's", LONG_TIMEOUT, () => {
  const run = (command: string, game: Game) =>
    JSON.parse(runCli([...command.split(" "), "--json"], JSON.stringify(game))) as DrawnHint;
  const comparedFields = ({ technique, text, place, remove }: DrawnStep) => [
    technique,
    text,
    place,
    remove,
  ];
  const [puzzle] = read(readFileSync("../puzzles/diabolical.txt")) as [Game];
  const solution = ask("solution", { game: puzzle });
  const [cell] = fillableCells(puzzle) as [Cell];
  const [row, column] = coordinatesOf(cell);
  let position: Position = {
    [cell]: { ...BLANK_WORK, marks: [solution[row]?.[column] === 1 ? 2 : 1] },
  };
  const { mistakes } = ask("status", { game: toGame(puzzle, position), solution });
  expect(mistakes).toEqual({ wrong: [], missing: [cell] });
  expect(run("check", toGame(puzzle, position))).toMatchObject(mistakes);
  for (let count = 0; count < 40; count++) {
    const game = toGame(puzzle, position);
    const { nudge, steps } = ask("hint", { game });
    expect(nudge).toEqual(run("hint --nudge", game).nudge);
    expect(steps.map(comparedFields)).toEqual(
      run("hint", game).steps.slice(0, steps.length).map(comparedFields),
    );
    const start = count === 0 ? {} : position;
    position = steps.reduce((current, step) => applyMoves(current, [step.after]), start);
  }
});

test.each(samples)(
  "each frame of a $rules can draw its struck marks and its links",
  LONG_TIMEOUT,
  (puzzle) => {
    const frames = framesOfSteps(ask("walk", { game: puzzle }), {}).flat();
    expect(frames.length).toBeGreaterThan(20);
    for (const { overlay, position } of frames) {
      for (const { cell, digit } of overlay.struck ?? []) {
        expect(workAt(position, cell).marks).toContain(digit);
      }
      for (const link of overlay.links ?? []) {
        const [from, to] = [link.if, link.then].map((end) => badgeCentre(end, sizeOf(puzzle)));
        expect([from?.x, from?.y, to?.x, to?.y].every(Number.isFinite)).toBe(true);
      }
    }
  },
);

test("a trial's first and last frames mark its assumption and its dead end only", () => {
  const [puzzle] = read(readFileSync("tests/data/hard.txt")) as [Game];
  const trials = ask("walk", { game: puzzle }).filter(({ technique }) => technique === "trial");
  expect(trials.length).toBeGreaterThan(0);
  for (const frames of framesOfSteps(trials, {})) {
    for (const frame of [frames[0], frames.at(-1)]) {
      expect(frame?.overlay.reasons?.length).toBeLessThanOrEqual(sizeOf(puzzle) + 1);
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

test("the hardest level on offer is made, for every rule set up to 12x12", LONG_TIMEOUT, () => {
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

test.each(practices)(
  "practice of $technique in $rules starts at that step",
  LONG_TIMEOUT,
  (request) => {
    const game = ask("practise", { ...request, seed: "test" });
    expect(ask("hint", { game }).steps[0]?.technique).toBe(request.technique);
  },
);
