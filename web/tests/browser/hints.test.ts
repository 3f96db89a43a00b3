import { HARD_PUZZLE, PHONE, SMALL_LINK, expect, test } from "./app.ts";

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

test("a hint can ignore pencil marks that lack the right digit", async ({ app }) => {
  await app.open(SMALL_LINK);
  await app.cell("r3c1").click();
  await app.pressKeys("Shift+Digit2");
  await app.press("Hint", "Hint anyway", "Show the step", "Apply");
  await app.expectCell("r3c4", "1");
  await app.expectCell("r3c1", "pencil marks 2");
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
