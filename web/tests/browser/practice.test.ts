import { expect, test } from "./app.ts";

test("practice opens where the technique is the next step, and stays practice", async ({
  app,
  page,
}) => {
  await app.open();
  await app.press("Menu", "Practise a technique");
  await page.getByRole("combobox", { name: "Technique" }).selectOption("naked-set");
  await app.press("Start");
  await expect(page.getByText("The next step takes")).toBeVisible();
  await page.reload();
  await expect(page.getByRole("banner")).toContainText("Practice");
  await app.press("Hint");
  await expect(page.locator(".technique")).toHaveText("Naked set");

  const grid = () => page.getByRole("grid").textContent();
  const first = await grid();
  await page.locator(".technique").click();
  await app.press("Practise it");
  await expect.poll(grid).not.toBe(first);
  await expect(page.getByRole("banner")).toContainText("Naked set");
});
