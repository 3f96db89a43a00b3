import { type App, PHONE, SMALL_LINK, expect, runCli, test } from "./app.ts";

test.use(PHONE);

const WORKBENCH = "Workbench for setters";
/** Half of a layout with point symmetry. */
const BLACK = "r1c1 r1c2 r1c4 r1c6 r1c9 r2c1 r3c3 r3c7 r4c3 r4c9 r5c1 r5c2 r5c5".split(" ");

async function drawLayout(app: App) {
  await app.open(SMALL_LINK);
  await app.press("Menu", "Your own puzzle", WORKBENCH);
  await app.checkRadio("Black");
  await app.checkRadio("Point");
  for (const cell of BLACK) {
    await app.aimAnew();
    await app.cell(cell).click();
  }
  await app.checkRadio("Clues");
}

test("a diabolical is set from an empty grid, and posted as a link", async ({ app, page }) => {
  test.setTimeout(120_000);
  await drawLayout(app);
  await app.expectCell("r9c8", "black.*");
  await app.enter({ r1c3: 6, r3c4: 8 });
  const card = app.card(WORKBENCH);
  await expect(card).toContainText("100,000+ solutions", { timeout: 30_000 });
  await expect(app.cell("r1c5")).toHaveText(/^\d{2,8}$/);
  await app.press("r8c2=1: 6 left");
  await expect(card.getByRole("heading")).toHaveText("6 solutions");
  await app.press("r5c1=4: 2 left");
  await expect(card.getByRole("button", { name: /^r\dc\d=\d: Extreme$/ }).first()).toBeVisible({
    timeout: 30_000,
  });

  await card.getByRole("combobox").selectOption("Diabolical");
  await app.press("Finish as");
  await expect(card).toContainText("One solution: Diabolical", { timeout: 60_000 });
  await app.expectCell("r1c3", "clue 6.*");
  await app.press("Play", "Menu", "Share and print");
  await expect(page.getByLabel("Link")).toHaveValue(/#/);
  const link = await page.getByLabel("Link").inputValue();
  expect(JSON.parse(runCli(["grade", "--json", "-"], link))).toMatchObject({ level: "diabolical" });
});

test("a black cell and its image come and go together", async ({ app, page }) => {
  await drawLayout(app);
  await app.checkRadio("Black");
  await app.aimAnew();
  await app.cell("r9c9").click();
  await expect(app.cell("r1c1")).not.toHaveClass(/black/);
  await app.press("Undo");
  await expect(page.locator(".square.black")).toHaveCount(2 * BLACK.length - 1);
});

test("a puzzle that is copied gets no marks and no symmetry", async ({ app, page }) => {
  await drawLayout(app);
  await expect(page.locator(".mark").first()).toBeVisible();
  await app.press(WORKBENCH);
  await expect(app.card("More than one solution")).toBeVisible();
  await expect(page.locator(".mark")).toHaveCount(0);
  await app.checkRadio("Black");
  await app.aimAnew();
  await app.cell("r9c9").click();
  await expect(app.cell("r9c9")).not.toHaveClass(/black/);
  await expect(app.cell("r1c1")).toHaveClass(/black/);
});

test("a forgotten black cell is not taken for a missing clue", async ({ app }) => {
  await app.open(SMALL_LINK);
  await app.importIntoEditor(
    "##..#.3..\n#..8.....\n..##4...5\n9#7.##..#\n......1..\nf..ga5.#.\n#..4.##..\n..3....7#\n.4.3#7.#b",
  );
  const card = app.card("More than one solution");
  await expect(card).toContainText("A typo?");
  await expect(card).not.toContainText("A clue missing?");
  await app.aimAnew();
  await card.getByRole("button").first().click();
  await expect(app.card("One solution")).toBeVisible();
});
