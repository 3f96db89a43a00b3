import { SMALL_LINK, expect, runCli, readSample, test } from "./app.ts";

/** The JSON of the game that the command-line program reads from `input`. */
function convert(input: string): unknown {
  return JSON.parse(runCli(["convert", "--json", "-"], input));
}

test("a puzzle is typed in, reported as ambiguous, fixed and played", async ({ app, page }) => {
  await app.open(SMALL_LINK);
  await app.press("Menu", "Your own puzzle", "Grid");
  await app.checkRadio("4×4");
  await app.press("Close");
  await app.checkRadio("Black");
  await app.cell("r1c2").dragTo(app.cell("r1c3"));
  await app.checkRadio("Clues");
  await app.cell("r4c2").click();
  await app.pressKeys("2", "b", "ArrowRight", "Space");
  await app.expectCell("r4c2", "black, clue 2");
  await expect(app.card("More than one solution")).toContainText("cells are ambiguous");
  await expect(app.button("Play")).toBeDisabled();
  await app.button(/^Make up \d clues? to settle it$/).click();
  await expect(app.card("One solution")).toContainText("Level:");
  await page.reload();
  await app.press("Play");
  await expect(app.button("Hint")).toBeVisible();
  await app.expectCell("r4c3", "black");
});

test("a typo is fixed with one tap", async ({ app }) => {
  await app.open(SMALL_LINK);
  await app.importIntoEditor(".##.\n...3\n.4..\n1b#3");
  await expect(app.card("No solution")).toContainText("A typo?");
  await app.expectCell("r2c4", "clue 3, mistake.*");
  await app.press("r2c4 is 2 instead of 3");
  await expect(app.card("One solution")).toBeVisible();
});

test("a player's digits go into the editor and back, and Back leaves the editor", async ({
  app,
  page,
}) => {
  await app.open(SMALL_LINK);
  await app.enter({ r1c1: 2 });
  await app.press("More", "Correct the puzzle");
  await page.goBack();
  await app.press("More", "Correct the puzzle");
  await app.checkRadio("My digits");
  await app.enter({ r1c4: 4, r2c1: 1 });
  await app.checkRadio("Clues");
  await app.press("Erase");
  await app.expectCell("r2c1", "empty");
  await app.press("Play", "Check");
  await app.expectCell("r1c1", "2");
  await app.expectCell("r1c4", "4");
});

test("a file with several puzzles is read, in UTF-16", async ({ app, page }) => {
  await app.open(SMALL_LINK);
  await app.press("Menu", "Your own puzzle", "Paste");
  const text = "\ufefffirst:.......2.4..12.3\r\nzweites Rätsel:1..4.4....3....2\r\n";
  const file = { name: "list.txt", mimeType: "text/plain", buffer: Buffer.from(text, "utf16le") };
  await page.getByLabel("Choose a file").setInputFiles(file);
  await page.getByLabel("Puzzle", { exact: true }).selectOption("2. zweites Rätsel");
  await app.press("Take it");
  await app.expectCell("r1c4", "clue 4.*");
});

test("HTML in a name is shown as text, and a syntax error is located", async ({ app, page }) => {
  await app.open(SMALL_LINK);
  const name = "<img src=x onerror=alert(1)>";
  const digits = ["0000", "0002", "0400", "1203"].map((row) => Array.from(row, Number));
  const black = ["0110", "0000", "0000", "0110"].map((row) =>
    Array.from(row, (flag) => flag === "1"),
  );
  await app.playOwnPuzzle(JSON.stringify({ name, digits, black }));
  await expect(page.getByRole("heading", { level: 1 })).toContainText(name);
  await app.press("Menu", "Your games");
  await expect(page.getByRole("dialog")).toContainText(name);
  await expect(page.locator("img")).toHaveCount(0);
  await app.press("Close", "Menu", "Your own puzzle");
  await app.paste(".##.\n...2\n.4.\n1b#3");
  await expect(page.getByRole("dialog")).toContainText(/Line 3, column \d/);
});

test("a bad link shows a message and opens a new puzzle", async ({ app, page }) => {
  await app.open(SMALL_LINK.slice(0, -6));
  await expect(page.getByText("This link cannot be read.")).toBeVisible();
  await expect(page.getByRole("gridcell")).toHaveCount(81);
});

for (const name of ["tough.txt", "sudoku.jsonl"]) {
  test(`a position in ${name} is shared with a browser and the program`, async ({
    app,
    page,
    context,
    browser,
  }) => {
    // The program may have to be built first.
    test.setTimeout(900_000);
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await app.open(SMALL_LINK);
    await app.playOwnPuzzle(readSample(name));
    const empty = page.locator('[aria-label$=": empty"]');
    const [one, other] = await empty.evaluateAll((all) =>
      all.map((element) => element.dataset.cell),
    );
    await app.enter({ [String(one)]: 5 });
    await app.cell(String(other)).click();
    await app.pressKeys("Shift+Digit2");
    await app.press("Menu", "Share and print");
    await expect(page.getByLabel("Link")).toHaveValue(/#/);

    for (const button of ["Copy the text", "Copy the link"]) {
      await app.press(button);
      const input = await page.evaluate(() => navigator.clipboard.readText());
      expect(convert(input)).toMatchObject({
        entries: [{ cell: one, digit: 5 }],
        pencil: [{ cell: other, digit: 2 }],
      });
    }
    const friend = await browser.newPage();
    await friend.goto(await page.getByLabel("Link").inputValue());
    await expect(friend.locator(`[data-cell="${String(other)}"]`)).toHaveText("2");
    await friend.close();
  });
}

test("a print has the grid and the rules on one page", async ({ app, page }) => {
  await app.open(SMALL_LINK);
  await app.enter({ r1c1: 3 });
  await app.press("Menu", "Share and print");
  await page.getByRole("switch").uncheck();
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  await expect(page.locator("button:visible, .entry:visible")).toHaveCount(0);
  await expect(page.locator(".on-paper")).toBeVisible();
  await expect(app.cell("r2c4")).toHaveCSS("color", "rgb(0, 0, 0)");
  for (const format of ["A4", "A5", "Letter"]) {
    for (const landscape of [false, true]) {
      const margin = { top: "10mm", right: "10mm", bottom: "10mm", left: "10mm" };
      const pdf = await page.pdf({ format, landscape, margin });
      expect(pdf.toString("latin1").match(/\/Type \/Page\b/g), format).toHaveLength(1);
    }
  }
});
