import { readFileSync } from "node:fs";
import { CLASHING_PUZZLE, PHONE, SMALL_LINK, pictureOf, expect, readSample, test } from "./app.ts";

const VALID_PUZZLE = ".##.\n...2\n.4..\n1b#3";

test("the scanner is fetched on first use only, and a scanned file is played", async ({
  app,
  page,
  context,
}) => {
  const requests: string[] = [];
  context.on("request", (request) => requests.push(`${request.method()} ${request.url()}`));
  await app.open(SMALL_LINK);
  await app.press("Menu", "From a photo");
  expect(requests.filter((request) => request.includes("scanner"))).toEqual([]);
  await page.getByLabel("Choose a picture").setInputFiles(pictureOf(readSample("tough.txt")));
  await expect(app.card("One solution")).toContainText("Level: Tough");
  await expect(page.getByRole("img", { name: "The grid in your picture" })).toBeVisible();
  expect(requests.filter((request) => /scanner.*wasm/.test(request))).toHaveLength(1);
  expect(requests.filter((request) => !request.startsWith("GET"))).toEqual([]);
  await app.press("Play", "Hint");
  await expect(app.card("Hint")).toBeVisible();
});

test("doubtful cells are marked until confirmed, through a reload", async ({ app, page }) => {
  await app.open(SMALL_LINK);
  await app.press("Menu", "Your own puzzle", "Paste");
  await page.getByLabel("Choose a file").setInputFiles(pictureOf(CLASHING_PUZZLE));
  await expect(app.card("2 cells were hard to read")).toContainText("No solution, as it was read");
  await expect(page.locator(".spot.doubtful")).toHaveCount(2);
  await app.expectCell("r2c1", "clue 2, hard to read");
  await app.press("4");
  await app.expectCell("r2c1", "clue 4, hard to read");
  await expect(app.button("Play")).toBeDisabled();
  await app.press("r2c1 is right");
  await app.expectCell("r2c1", "clue 4");
  await page.reload();
  await app.expectCell("r2c4", "clue 2, hard to read");
  await app.press("r2c4 is right", "Play");
  await expect(app.button("Hint")).toBeVisible();
});

test("a picture is pasted by the keyboard or by the button", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open(SMALL_LINK);
  const copy = (text: string) =>
    page.evaluate(
      (bytes) => {
        const blob = new Blob([new Uint8Array(bytes)], { type: "image/png" });
        return navigator.clipboard.write([new ClipboardItem({ "image/png": blob })]);
      },
      [...pictureOf(text).buffer],
    );
  await copy(CLASHING_PUZZLE);
  await app.pressKeys("ControlOrMeta+v");
  await expect(app.card("2 cells were hard to read")).toBeVisible();
  await copy(VALID_PUZZLE);
  await app.press("From a photo", "Paste a picture");
  await expect(app.card("One solution")).toBeVisible();
  await page.evaluate(() => navigator.clipboard.writeText("words"));
  await app.press("From a photo", "Paste a picture");
  await expect(page.locator(".error")).toHaveText("There is no picture on the clipboard.");
});

test("a computer's camera takes the picture, and is then turned off", async ({ app, page }) => {
  await app.open(SMALL_LINK);
  const camera = await page.evaluateHandle(
    async (bytes) => {
      const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = Object.assign(document.createElement("canvas"), { width: 640, height: 480 });
      setInterval(() => canvas.getContext("2d")?.drawImage(picture, 100, 20, 440, 440), 50);
      const stream = canvas.captureStream();
      navigator.mediaDevices.getUserMedia = () => Promise.resolve(stream);
      return stream;
    },
    [...pictureOf(VALID_PUZZLE).buffer],
  );
  await app.press("Menu", "From a photo", "Take a photo", "Take it now");
  await expect(app.card("One solution")).toBeVisible();
  await app.expectCell("r4c2", "black, clue 2");
  expect(await camera.evaluate((stream) => stream.active)).toBe(false);
});

test("a failed scan says what to try, and keeps the draft", async ({ app, page }) => {
  await app.open(SMALL_LINK);
  await app.importIntoEditor(VALID_PUZZLE);
  await app.press("From a photo", "Take a photo");
  await expect(page.locator(".error")).toContainText("The camera is missing or not allowed");
  const choosePicture = (buffer: Buffer) =>
    page.getByLabel("Choose a picture").setInputFiles({ ...pictureOf(VALID_PUZZLE), buffer });
  await choosePicture(pictureOf(VALID_PUZZLE).buffer.subarray(0, 900));
  await expect(page.locator(".error")).toContainText("The picture is damaged");
  await choosePicture(readFileSync("public/icon.svg"));
  await expect(page.locator(".error")).toContainText("This is not a PNG");
  await app.press("Close");
  await app.expectCell("r4c2", "black, clue 2");
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, serviceWorkers: "allow" });

  test("the camera app is requested, and scanning works offline after one use", async ({
    app,
    page,
    context,
  }) => {
    await app.open(SMALL_LINK);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const takePhoto = async (text: string) => {
      await app.press("From a photo");
      await expect(page.getByLabel("Take a photo")).toHaveAttribute("capture", "environment");
      await page.getByLabel("Take a photo").setInputFiles(pictureOf(text));
    };
    await app.press("Menu");
    await takePhoto(VALID_PUZZLE);
    await expect(app.card("One solution")).toBeVisible();
    await context.setOffline(true);
    await page.reload();
    await takePhoto(CLASHING_PUZZLE);
    await expect(app.card("2 cells were hard to read")).toBeVisible();
  });
});
