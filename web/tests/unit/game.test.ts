import { expect, test } from "vitest";
import { dayOf, levelOf, streak } from "../../src/game/daily.ts";
import { historyFrom, positionOf, rewound, withMove } from "../../src/game/history.ts";
import { withMarksBack } from "../../src/game/marks-back.ts";
import { lastSound } from "../../src/game/mistakes.ts";
import { enter, erase, fill, mark } from "../../src/game/moves.ts";
import {
  type Move,
  type Position,
  after,
  fromGame,
  workAt,
  toGame,
} from "../../src/game/position.ts";
import { blankPuzzle } from "../../src/game/puzzle.ts";

const played = (...moves: Move[]) => moves.reduce(withMove, historyFrom({}));

test("a new move drops what could be redone, unless it changes nothing", () => {
  const undone = rewound(played({ r1c1: { entry: 1 } }, { r1c2: { entry: 2 } }), 1);
  expect(withMove(undone, { r1c1: { entry: 1 } })).toBe(undone);
  expect(withMove(undone, { r1c3: { entry: 3 } }).moves).toEqual([
    { r1c1: { entry: 1 } },
    { r1c3: { entry: 3 } },
  ]);
  expect(positionOf(rewound(undone, -5))).toEqual({});
});

test("an entry strikes marks in its units only, and the same digit takes it back", () => {
  const start = after({}, [mark({}, ["r1c1", "r1c2", "r2c2"], 4)]);
  const four = { cell: "r1c1", digit: 4 };
  const next = after(start, [enter(start, four, [["r1c1", "r1c2"]])]);
  expect([next.r1c1?.marks, next.r1c2?.marks, next.r2c2?.marks]).toEqual([[4], [], [4]]);
  expect(enter(next, four, [])).toEqual({ r1c1: { entry: 0 } });
});

test("taking an entry back returns the marks that it struck, unless they were cleared", () => {
  const row = ["r1c1", "r1c2", "r1c3", "r1c4"];
  const marks = { r1c2: { marks: [1, 4] }, r1c3: { marks: [4] }, r1c4: { marks: [2, 4] } };
  const slip = enter(after({}, [marks]), { cell: "r1c1", digit: 4 }, [row]);
  const history = played(marks, slip, { r1c4: { marks: [] } });
  expect(withMarksBack(history, { r1c1: { entry: 3 } })).toEqual({
    r1c1: { entry: 3 },
    r1c2: { marks: [1, 4] },
    r1c3: { marks: [4] },
  });
});

test("erasing takes entries, then marks, then colours", () => {
  let position = after({}, [{ r1c1: { entry: 1, marks: [2], colour: 3 } }]);
  const layers = [1, 2, 3].map(() => {
    position = after(position, [erase(position, ["r1c1"])]);
    return Object.values(workAt(position, "r1c1")).join();
  });
  expect(layers).toEqual(["0,2,3", "0,,3", "0,,0"]);
});

test("filling in candidates brings back nothing that was struck", () => {
  const candidates = ["r1c1", "r1c2"].flatMap((cell) => [1, 2].map((digit) => ({ cell, digit })));
  expect(fill(after({}, [{ r1c1: { marks: [2, 3] } }]), candidates)).toEqual({
    r1c1: { marks: [2] },
    r1c2: { marks: [1, 2] },
  });
});

test("the first mistake is the first that still stands", async () => {
  const mistakesIn = (position: Position) => {
    const missing = Object.keys(position).filter((cell) => workAt(position, cell).marks.length);
    return Promise.resolve({ wrong: [], missing });
  };
  const history = played(
    { r1c1: { marks: [2] } },
    { r1c1: { marks: [] } },
    { r1c2: { marks: [1, 3] } },
    { r1c3: { entry: 2 } },
  );
  expect(await lastSound(history, mistakesIn)).toBe(2);
  expect(await lastSound(rewound(history, 1), mistakesIn)).toBe(0);
  expect(await lastSound(historyFrom(positionOf(history)), mistakesIn)).toBeUndefined();
});

test("a position goes to the engine's form and back", () => {
  const puzzle = blankPuzzle("sudoku", 4);
  const position = after({}, [{ r1c1: { entry: 1 }, r2c2: { marks: [2, 3] } }]);
  expect(fromGame(toGame(puzzle, position))).toEqual({ puzzle, position });
});

test("days are local, and a streak crosses the year's end", () => {
  expect(dayOf(new Date(2027, 0, 3, 23, 59))).toBe("2027-01-03");
  expect([levelOf("2027-01-03"), levelOf("2027-01-04")]).toEqual(["extreme", "gentle"]);
  expect(streak(["2027-01-01", null, "2026-12-31", "2026-12-29"], "2027-01-01")).toBe(2);
});
