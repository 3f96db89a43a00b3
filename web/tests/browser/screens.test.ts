// Visits every screen. With SCREENSHOTS set to a folder, it leaves a picture of each there.

import { AxeBuilder } from "@axe-core/playwright";
import { english } from "../../src/words/english.ts";
import { german } from "../../src/words/german.ts";
import { DOUBTFUL, HARD, PHONE, SMALL, SOLUTION, drawn, expect, test } from "./app.ts";

const DESKTOP = { viewport: { width: 1280, height: 800 } };

// Each language meets each theme, and each of those meets each size.
const SETTINGS = [
  ["phone", PHONE, "en-GB", "dark"],
  ["phone", PHONE, "de-CH", "light"],
  ["desktop", DESKTOP, "en-GB", "light"],
  ["desktop", DESKTOP, "de-CH", "dark"],
] as const;

for (const [device, options, locale, colorScheme] of SETTINGS) {
  const name = `${device}-${locale}-${colorScheme}`;
  const say = locale === "de-CH" ? german : english;

  test.describe(name, () => {
    test.use({ ...options, locale, colorScheme, contextOptions: { reducedMotion: "reduce" } });

    test("every screen fits, and is clean under axe", async ({ app, page }) => {
      test.slow();
      let count = 0;
      const look = async (selector: string) => {
        await page.locator(selector).first().waitFor();
        const folder = process.env.SCREENSHOTS;
        if (folder) await page.screenshot({ path: `${folder}/${name}-${10 + count++}.png` });
        const { violations } = await new AxeBuilder({ page }).analyze();
        expect(violations.map(({ id, nodes }) => [id, nodes[0]?.html])).toEqual([]);
        const size = await page.evaluate(() => {
          const { scrollWidth, scrollHeight } = document.documentElement;
          return { width: scrollWidth, height: scrollHeight };
        });
        expect(size).toEqual(options.viewport);
      };
      const dialog = async (selector: string, ...path: string[]) => {
        await app.press(...path);
        await look(`dialog ${selector}`);
        await app.keys("Escape");
      };
      const paste = async (text: string) => {
        await app.press(say.editor.import);
        await page.getByLabel(say.import.label).fill(text);
      };

      await app.open();
      await expect(page.locator("html")).toHaveAttribute("lang", locale.slice(0, 2));
      await look(".welcome");
      await app.press(say.welcome.done, say.tools.hint);
      await look(".hint");
      await app.press(say.hint.show);
      await look(".sentence");
      await page.locator(".technique").click();
      await dialog("p");
      await app.keys("Escape");
      await dialog(".item", say.menu);
      await dialog(".item", say.tools.more);
      await dialog(".choice", say.new.short);
      await dialog("select", say.menu, say.practice.title);
      await dialog(".choice", say.menu, say.settings.title);
      await dialog("details", say.menu, say.help.title);
      await dialog("textarea", say.menu, say.share.title);

      await app.press(say.menu, say.editor.title);
      await look(".verdict");
      await dialog(".choice", say.editor.grid);
      await paste(".##.\n...3\n.4.\n1b#3");
      await dialog(".error");
      await paste(".##.\n...3\n.4..\n1b#3");
      await app.press(say.import.take);
      await look(".chips");
      await app.press(say.picture.title);
      await look("dialog .quiet");
      await page.getByLabel(say.picture.file).setInputFiles(drawn(DOUBTFUL));
      await look(".doubts");
      await paste(HARD);
      await app.press(say.import.take, say.editor.play, say.tools.more, say.tools.walk);
      await page.locator(".walk").waitFor();
      while (!(await page.locator(".faded").count())) {
        await expect(app.button(say.hint.next)).toBeEnabled();
        await app.keys("ArrowRight");
      }
      await look(".chains");

      await app.open(SMALL);
      await expect(page.getByRole("gridcell")).toHaveCount(16);
      await app.enter({ r1c1: 1 });
      await app.choose(say.tools.modes.colour);
      await app.cell("r2c2").click();
      await app.press(say.board.colours[4] ?? "");
      await look(".fault");
      await app.choose(say.tools.modes.entry);
      await app.press(say.tools.check);
      await look(".card.bad");
      await app.enter(SOLUTION);
      await look(".finish");
      await dialog(".games", say.menu, say.games.title);
    });
  });
}

test("language and theme can be switched, and stay so", async ({ app, page }) => {
  await app.open(SMALL);
  await app.press("Menu", "Settings");
  await app.choose("Dark");
  await app.choose("Deutsch");
  await page.reload();
  await app.press("Tipp");
  await expect(app.card("Tipp")).toContainText("Sehen Sie sich r3c4 an");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});
