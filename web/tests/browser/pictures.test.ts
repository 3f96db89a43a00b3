import { readFileSync } from "node:fs";
import { DOUBTFUL, PHONE, SMALL, drawn, expect, sample, test } from "./app.ts";

const CLEAN = ".##.\n...2\n.4..\n1b#3";

test("a file is read on first use only, and played", async ({ app, page, context }) => {
  const requests: string[] = [];
  context.on("request", (request) => requests.push(`${request.method()} ${request.url()}`));
  await app.open(SMALL);
  await app.press("Menu", "From a photo");
  expect(requests.filter((request) => request.includes("scanner"))).toEqual([]);
  await page.getByLabel("Choose a picture").setInputFiles(drawn(sample("tough.txt")));
  await expect(app.card("One solution")).toContainText("Level: Tough");
  await expect(page.getByRole("img", { name: "The grid in your picture" })).toBeVisible();
  expect(requests.filter((request) => /scanner.*wasm/.test(request))).toHaveLength(1);
  expect(requests.filter((request) => !request.startsWith("GET"))).toEqual([]);
  await app.press("Play", "Hint");
  await expect(app.card("Hint")).toBeVisible();
});

test("doubtful cells are marked until confirmed, through a reload", async ({ app, page }) => {
  await app.open(SMALL);
  await app.press("Menu", "Your own puzzle", "Paste");
  await page.getByLabel("Choose a file").setInputFiles(drawn(DOUBTFUL));
  await expect(app.card("2 cells were hard to read")).toContainText("No solution, as it was read");
  await expect(page.locator(".spot.doubtful")).toHaveCount(2);
  await app.says("r2c1", "clue 2, hard to read");
  await app.press("4");
  await app.says("r2c1", "clue 4, hard to read");
  await expect(app.button("Play")).toBeDisabled();
  await app.press("r2c1 is right");
  await app.says("r2c1", "clue 4");
  await page.reload();
  await app.says("r2c4", "clue 2, hard to read");
  await app.press("r2c4 is right", "Play");
  await expect(app.button("Hint")).toBeVisible();
});

test("a picture is pasted by the keyboard or by the button", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open(SMALL);
  const copy = (text: string) =>
    page.evaluate(
      (bytes) => {
        const blob = new Blob([new Uint8Array(bytes)], { type: "image/png" });
        return navigator.clipboard.write([new ClipboardItem({ "image/png": blob })]);
      },
      [...drawn(text).buffer],
    );
  await copy(DOUBTFUL);
  await app.keys("ControlOrMeta+v");
  await expect(app.card("2 cells were hard to read")).toBeVisible();
  await copy(CLEAN);
  await app.press("From a photo", "Paste a picture");
  await expect(app.card("One solution")).toBeVisible();
  await page.evaluate(() => navigator.clipboard.writeText("words"));
  await app.press("From a photo", "Paste a picture");
  await expect(page.locator(".error")).toHaveText("There is no picture on the clipboard.");
});

test("a computer's camera takes the picture, and is then turned off", async ({ app, page }) => {
  await app.open(SMALL);
  const camera = await page.evaluateHandle(
    async (bytes) => {
      const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = Object.assign(document.createElement("canvas"), { width: 640, height: 480 });
      setInterval(() => canvas.getContext("2d")?.drawImage(picture, 100, 20, 440, 440), 50);
      const stream = canvas.captureStream();
      navigator.mediaDevices.getUserMedia = () => Promise.resolve(stream);
      return stream;
    },
    [...drawn(CLEAN).buffer],
  );
  await app.press("Menu", "From a photo", "Take a photo", "Take it now");
  await expect(app.card("One solution")).toBeVisible();
  await app.says("r4c2", "black, clue 2");
  expect(await camera.evaluate((stream) => stream.active)).toBe(false);
});

test("what gives no puzzle says what to try, and leaves the draft", async ({ app, page }) => {
  await app.open(SMALL);
  await app.edit(CLEAN);
  await app.press("From a photo", "Take a photo");
  await expect(page.locator(".error")).toContainText("The camera is missing or not allowed");
  const choose = (buffer: Buffer) =>
    page.getByLabel("Choose a picture").setInputFiles({ ...drawn(CLEAN), buffer });
  await choose(drawn(CLEAN).buffer.subarray(0, 900));
  await expect(page.locator(".error")).toContainText("The picture is damaged");
  await choose(readFileSync("public/icon.svg"));
  await expect(page.locator(".error")).toContainText("This is not a PNG");
  await app.press("Close");
  await app.says("r4c2", "black, clue 2");
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, serviceWorkers: "allow" });

  test("its camera is asked, and works offline after one use", async ({ app, page, context }) => {
    await app.open(SMALL);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const shoot = async (text: string) => {
      await app.press("From a photo");
      await expect(page.getByLabel("Take a photo")).toHaveAttribute("capture", "environment");
      await page.getByLabel("Take a photo").setInputFiles(drawn(text));
    };
    await app.press("Menu");
    await shoot(CLEAN);
    await expect(app.card("One solution")).toBeVisible();
    await context.setOffline(true);
    await page.reload();
    await shoot(DOUBTFUL);
    await expect(app.card("2 cells were hard to read")).toBeVisible();
  });
});
