// Saving all games to a file and merging it back, and asking the browser to keep them.

import { readFileSync } from "node:fs";
import { App, SMALL_LINK, SMALL_SOLUTION, expect, readSample, test } from "./app.ts";

async function saveFile(app: App): Promise<string> {
  await app.press("Menu", "Your games");
  const [download] = await Promise.all([
    app.page.waitForEvent("download"),
    app.press("Save to a file"),
  ]);
  await app.press("Close");
  return readFileSync(await download.path(), "utf8");
}

function loadFile(app: App, text: string): Promise<void> {
  const file = { name: "games.json", mimeType: "application/json", buffer: Buffer.from(text) };
  return app.page.getByLabel("Load a file").setInputFiles(file);
}

test("games, drafts and settings go to another device and back", async ({ app, page, browser }) => {
  await app.open(SMALL_LINK);
  await app.enter({ r1c1: 2 });
  await expect(page.getByRole("timer")).not.toHaveText("0:00");
  await app.changeSetting("Show the timer");
  await app.importIntoEditor(readSample("tough.txt"));
  await app.press("Back to the game");
  const file = await saveFile(app);

  const other = new App(await browser.newPage());
  await other.open();
  await other.press("Menu", "Your games");
  await loadFile(other, `\ufeff${file}`);
  await expect(other.page.getByText("1 new or newer game and 1 draft")).toBeVisible();
  await loadFile(other, file);
  await expect(other.page.getByText("0 new or newer games and 0 drafts")).toBeVisible();
  await expect(other.page.getByRole("listitem")).toHaveCount(3);
  await other.press(/^Str8ts 4×4.*1 of 8 · 0:(?!00)/);
  await expect(other.page.getByRole("timer")).toBeHidden();
  await other.expectCell("r1c1", "2");
  await other.enter({ r1c4: 4 });
  const back = await saveFile(other);
  await other.page.close();

  // Merely opening the game makes it the last one played, but not the newer one.
  await page.reload();
  await app.press("Menu", "Your games");
  await loadFile(app, back);
  await expect(page.getByText("2 new or newer games")).toBeVisible();
  await app.expectCell("r1c4", "4");
});

test("the copy that changed last wins, and a daily is one game on all devices", async ({
  app,
  page,
  browser,
}) => {
  await app.open(SMALL_LINK);
  const other = new App(await browser.newPage());
  await other.open();
  await other.press("Menu", "Puzzle of the day");
  await expect(other.page.getByRole("heading", { level: 1 })).toContainText(" · ");
  await other.press("Check", "Close", "Menu", "Your games");
  await loadFile(other, await saveFile(app));
  await app.press("More", "Name the puzzle");
  await page.getByLabel("Name", { exact: true }).fill("Mine");
  await app.press("Save the name", "Menu", "Puzzle of the day");
  await expect(page.getByRole("gridcell")).toHaveCount(81);
  await app.press("More", "Set a save point");
  await other.press(/^Str8ts 4×4/, "Menu", "Your games");
  await loadFile(other, await saveFile(app));
  await expect(other.button(/^Mine/)).toBeVisible();
  await expect(other.page.getByRole("button", { name: /^Puzzle of the day/ })).toHaveCount(1);
  await other.page.close();
});

test("a damaged or foreign file, or one that does not fit, changes nothing", async ({
  app,
  page,
}) => {
  await app.open(SMALL_LINK);
  await app.enter({ r1c1: 2 });
  const file = (await saveFile(app)).replace('"games":{"', '"games":{"x');
  await app.press("Menu", "Your games");
  const before = await app.storage();
  const cases = [
    [file.slice(0, -20), "damaged or cut off"],
    ['{"version":3,"games":[]}', "not a file of games"],
    [file.replace('"entry":2', '"entry":7'), "damaged or cut off"],
    ["", "not a file of games"],
    [file.replace('"version":1', '"version":2'), "from a newer version"],
  ] as const;
  for (const [text, message] of cases) {
    await loadFile(app, text);
    await expect(page.locator(".error")).toContainText(message);
  }
  await page.evaluate(() => {
    const setItem = localStorage.setItem.bind(localStorage);
    Storage.prototype.setItem = (key, text) => {
      if (key.includes("clock/x")) throw new DOMException("full", "QuotaExceededError");
      setItem(key, text);
    };
  });
  await loadFile(app, file);
  await expect(page.locator(".error")).toContainText(
    "too full for this file. Nothing was changed.",
  );
  expect(await app.storage()).toEqual(before);
});

for (const isKept of [true, false]) {
  test(`persistent storage is asked for, and ${isKept ? "granted" : "refused"}`, async ({
    app,
    page,
  }) => {
    await page.addInitScript((answer) => {
      navigator.storage.persist = () => {
        document.title = "asked";
        return Promise.resolve(answer);
      };
    }, isKept);
    await app.open(SMALL_LINK);
    await app.enter(SMALL_SOLUTION);
    await expect(page).toHaveTitle("asked");
    await expect(app.card("Solved!")).toBeVisible();
    const warning = page.getByText("This browser may delete your games");
    await expect(warning).toHaveCount(isKept ? 0 : 1);
    await page.reload();
    await app.press("Menu", "Your games");
    await expect(page).toHaveTitle("asked");
    await expect(warning).toHaveCount(isKept ? 0 : 1);
  });
}
