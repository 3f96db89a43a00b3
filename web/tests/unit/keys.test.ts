import { expect, test, vi } from "vitest";
import { Typist, intentOf } from "../../src/board/keys.ts";

function press(key: string, code: string, held = "") {
  const has = (name: string) => held.includes(name);
  const modifiers = { shiftKey: has("Shift"), ctrlKey: has("Ctrl"), altKey: has("Alt") };
  return intentOf({ key, code, ...modifiers, metaKey: false, getModifierState: has });
}

test.each([
  ["a German Shift and 7", press("/", "Digit7", "Shift"), true],
  ["a French 7", press("è", "Digit7"), false],
  ["the number pad", press("7", "Numpad7", "NumLock"), false],
  ["Shift and the number pad on Windows", press("Home", "Numpad7", "NumLock"), true],
  ["a keyboard on a screen", press("7", ""), false],
])("%s gives a figure", (_, intent, shifted) => {
  expect(intent).toEqual({ kind: "figure", figure: 7, shifted });
});

test("without Num Lock the pad moves, and the browser keeps its own keys", () => {
  expect(press("ArrowUp", "Numpad8")).toEqual({ kind: "move", by: [-1, 0], adds: false });
  expect(press("1", "Digit1", "Ctrl")).toBeUndefined();
  expect(press("ArrowLeft", "ArrowLeft", "Alt")).toBeUndefined();
  expect(press("z", "KeyY", "Ctrl")).toEqual({ kind: "undo" });
});

test.each([
  [9, "12", [1, 2]],
  [6, "70", [0]],
  [12, "10131", [10, 1, 3, 1]],
  [25, "2526", [25, 2, 6]],
])("in a grid of %i, typing %s gives %j", (size, figures, digits) => {
  vi.useFakeTimers();
  const [typist, typed] = [new Typist(), [] as number[]];
  for (const figure of figures) typist.type(Number(figure), size, (digit) => typed.push(digit));
  vi.runAllTimers();
  expect(typed).toEqual(digits);
});
