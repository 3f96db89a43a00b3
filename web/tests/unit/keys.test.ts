import { expect, test, vi } from "vitest";
import { NumeralBuffer, commandOf } from "../../src/board/keys.ts";

function press(key: string, code: string, modifierNames = "") {
  const has = (name: string) => modifierNames.includes(name);
  const modifiers = { shiftKey: has("Shift"), ctrlKey: has("Ctrl"), altKey: has("Alt") };
  return commandOf({ key, code, ...modifiers, metaKey: false, getModifierState: has });
}

test.each([
  ["a German Shift and 7", press("/", "Digit7", "Shift"), true],
  ["a French 7", press("è", "Digit7"), false],
  ["the number pad", press("7", "Numpad7", "NumLock"), false],
  ["Shift and the number pad on Windows", press("Home", "Numpad7", "NumLock"), true],
  ["a keyboard on a screen", press("7", ""), false],
])("%s gives a numeral", (_, command, shifted) => {
  expect(command).toEqual({ kind: "numeral", numeral: 7, shifted });
});

test("without Num Lock the pad moves, and the browser keeps its own keys", () => {
  expect(press("ArrowUp", "Numpad8")).toEqual({
    kind: "arrow",
    offset: [-1, 0],
    extendsSelection: false,
  });
  expect(press("1", "Digit1", "Ctrl")).toBeUndefined();
  expect(press("ArrowLeft", "ArrowLeft", "Alt")).toBeUndefined();
  expect(press("z", "KeyY", "Ctrl")).toEqual({ kind: "undo" });
});

test.each([
  [9, "12", [1, 2]],
  [6, "70", [0]],
  [12, "10131", [10, 1, 3, 1]],
  [25, "2526", [25, 2, 6]],
])("in a grid of %i, typing %s gives %j", (size, numerals, digits) => {
  vi.useFakeTimers();
  const [buffer, typed] = [new NumeralBuffer(), [] as number[]];
  for (const numeral of numerals) buffer.push(Number(numeral), size, (digit) => typed.push(digit));
  vi.runAllTimers();
  expect(typed).toEqual(digits);
});
