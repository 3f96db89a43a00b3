import {
  CLASHING_PUZZLE,
  HARD_PUZZLE,
  PHONE,
  SMALL_LINK,
  expect,
  readSample,
  test,
} from "./app.ts";

test("a hint shows where to look, then the step, and then applies it", async ({ app, page }) => {
  await app.open(SMALL_LINK);
  await app.press("Hint");
  await expect(app.card("Hint")).toContainText("Look at r3c4");
  await app.expectCell("r3c4", "empty, look here.*");
  await app.press("Single");
  await expect(page.getByRole("dialog", { name: "Single" })).toContainText("candidate");
  await app.pressKeys("Escape");
  await app.press("Show the step");
  await app.expectCell("r3c4", ".*loses 2 3 4");
  await app.expectCell("r2c4", "clue 2, reason");
  await app.press("Next");
  await app.expectCell("r3c4", ".*gets 1");
  await app.press("Apply");
  await app.expectCell("r3c4", "1");
  await app.press("Undo");
  await app.expectCell("r3c4", "empty");
});

test("a hint asks for a mistake to be corrected first", async ({ app }) => {
  await app.open(SMALL_LINK);
  await app.enter({ r1c1: 3 });
  await app.press("Hint");
  await expect(app.card("Check")).toContainText("1 digit is wrong.");
  await app.press("Take them out");
  await app.expectCell("r1c1", "empty");
});

test("a walk-through goes forwards, back and by itself, and changes nothing", async ({
  app,
  page,
}) => {
  await app.open(SMALL_LINK);
  await app.press("More", "Walk through the solution", "Next", "Next", "Back");
  const slider = page.getByRole("slider");
  await expect(slider).toHaveValue("1");
  await app.press("Play");
  await expect(slider).not.toHaveValue("1");
  await app.press("Pause");
  await slider.press("End");
  await app.expectCell("r1c1", "2");
  await app.press("Close");
  await app.expectCell("r1c1", "empty");
});

test("during a walk-through, Undo and Redo go through its steps", async ({ app, page }) => {
  await app.open(SMALL_LINK);
  await app.enter({ r1c1: 2 });
  await app.press("More", "Walk through the solution", "Next", "Next", "Undo");
  await expect(page.getByRole("slider")).toHaveValue("1");
  await app.pressKeys("Control+z", "Control+z", "Control+y");
  await expect(page.getByRole("slider")).toHaveValue("1");
  await app.press("Close");
  await app.expectCell("r1c1", "2");
});

test("a walk-through goes from key step to key step, and marks the lines of a count", async ({
  app,
  page,
}) => {
  await app.open(SMALL_LINK);
  await app.playOwnPuzzle(readSample("extreme.txt").split("\n\n")[0] ?? "");
  await app.changeSetting("Show each line's digits");
  await app.press("More", "Walk through the solution");
  const card = app.card("Walk-through");
  await expect(app.button("Previous key step")).toBeDisabled();
  await app.press("Next key step");
  const first = await card.innerText();
  while (!(await card.innerText()).startsWith("Setti")) {
    await expect(card.getByRole("heading")).not.toHaveText(/Single|Compartment range|Elimination/);
    await app.press("Next key step");
  }
  const digit = /need[s]? (\d)/.exec(await card.innerText())?.[1] ?? "";
  const counted = await page.locator(".ruler.rows .counted").count();
  await expect(page.locator(".ruler.columns .counted")).toHaveCount(counted);
  // The margins show the same: so many lines need the digit, and so many crossing lines can hold
  // it.
  const tally = async (kind: string) => {
    const marks = page.locator(`.margin.${kind} .chosen`, { hasText: digit });
    const forbidden = await marks.and(page.locator(".struck")).count();
    return { needing: (await marks.count()) - forbidden, able: 9 - forbidden };
  };
  await expect(async () => {
    const [rows, columns] = [await tally("rows"), await tally("columns")];
    const pairs = [
      [rows.needing, columns.able],
      [columns.needing, rows.able],
    ];
    expect(pairs).toContainEqual([counted, counted]);
  }).toPass();
  while (await app.button("Previous key step").isEnabled()) await app.press("Previous key step");
  expect(await card.innerText()).toBe(first);
});

test("rows can go by letter, in hints, on the board and in the editor", async ({ app, page }) => {
  await app.open(SMALL_LINK);
  await app.press("Menu", "Settings");
  await app.checkRadio("C7");
  await app.pressKeys("Escape");
  await expect(page.locator(".ruler.rows")).toHaveText("ABCD");
  await app.press("Hint");
  await expect(app.card("Hint")).toContainText("Look at C4");
  await expect(app.cell("r3c4")).toHaveAttribute("aria-label", /^Row C, column 4/);
  await app.importIntoEditor(CLASHING_PUZZLE);
  await expect(app.card("No solution")).toContainText("B1 is 4 instead of 2");
  await expect(app.card("No solution")).not.toContainText(/r\dc|ow \d/);
});

test("hints argue from uniqueness only if that is switched on", async ({ app, page }) => {
  const keyTechniques = async () => {
    await app.press("More", "Walk through the solution");
    const names = [];
    await app.card("Walk-through").waitFor();
    while (await app.button("Next key step").isEnabled()) {
      await app.press("Next key step");
      names.push(await page.locator(".technique").innerText());
    }
    return names;
  };
  await app.open(SMALL_LINK);
  await app.playOwnPuzzle("3...1.\n..#...\n.#.f.1\n5.#...\n.....5\n...3.#");
  expect(await keyTechniques()).not.toContain("Uniqueness");
  await app.changeSetting("Argue from uniqueness");
  expect(await keyTechniques()).toContain("Uniqueness");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("hints finish an extreme puzzle, and walk a chain link by link", async ({ app, page }) => {
    test.slow();
    await app.open(SMALL_LINK);
    await app.playOwnPuzzle(HARD_PUZZLE);
    const [card, solved] = [app.card("Hint"), app.card("Solved!")];
    let links = 0;
    await app.button("Hint").focus();
    for (;;) {
      await app.pressKeys("Enter");
      await expect(card.or(solved)).toBeVisible();
      if (await solved.isVisible()) break;
      await app.pressKeys("Enter");
      while (links < 10 && (await page.locator(".chains").count())) {
        await app.pressKeys("Enter");
        const link = /Link (\d+) of/.exec(await card.innerText())?.[1];
        if (!link) break;
        await expect(page.locator(".chains .arrow")).toHaveCount(Number(link));
        links++;
      }
      await app.pressKeys("h");
    }
    expect(links).toBeGreaterThanOrEqual(10);
  });
});
