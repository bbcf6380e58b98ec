// On a small screen, each answer is in view beside the board, and nothing moves or is cut off.

import { expect, type Page } from "@playwright/test";
import { board, button, field, PAGE, tab, tap, test } from "./support";

const LONG_NUMBERS = "k=63&hole=9223372036854775807,9223372036854775807";

async function expectInViewWithTheBoard(page: Page, text: string | RegExp) {
  await expect(page.getByText(text)).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".stage")).toBeInViewport({ ratio: 1 });
}

for (const viewport of [
  { width: 390, height: 720 },
  { width: 360, height: 640 },
]) {
  test.describe(`at ${viewport.width}×${viewport.height}`, () => {
    test.use({ viewport, hasTouch: true });

    test("each answer in Play is in view, and moves no button", async ({ page }) => {
      await page.goto(`${PAGE}#view=play&k=2&hole=1,2`);
      const places = async () => [
        await button(page, "Undo").boundingBox(),
        await board(page).boundingBox(),
      ];
      const before = await places();
      await tap(page, 4, 3, 0);
      await expectInViewWithTheBoard(page, "does not fit there");
      await button(page, "Can this be finished?").tap();
      await expectInViewWithTheBoard(page, "Yes, with 5 more tiles");
      await tap(page, 4, 0, 1);
      await button(page, "Hint").tap();
      await expectInViewWithTheBoard(page, /^No: /);
      expect(await places()).toEqual(before);
      await button(page, "Undo").tap();
      await button(page, "Finish it").tap();
      await expectInViewWithTheBoard(page, "Done!");
      expect(await places()).toEqual(before);
    });

    test("a step's sentence and a verdict are in view", async ({ page }) => {
      await page.goto(`${PAGE}#k=3&hole=4,6`);
      await field(page, "Step").tap();
      await expectInViewWithTheBoard(page, /^Step [12]: /);
      await tab(page, "Check").tap();
      await field(page, "Or paste text").fill("1 1\n1 0\n");
      await expectInViewWithTheBoard(page, "Valid: 2×2 board");
    });

    test("numbers of 19 digits are shown whole", async ({ page }) => {
      await page.goto(`${PAGE}#${LONG_NUMBERS}`);
      for (const label of ["Width", "Height", "Hole"]) {
        const hidden = await field(page, label).evaluate(
          (box) => box.scrollWidth - box.clientWidth,
        );
        expect(hidden, label).toBe(0);
      }
    });

    test("text of twice the size causes no sideways scroll", async ({ page }) => {
      await page.goto(`${PAGE}#${LONG_NUMBERS}`);
      await page.addStyleTag({ content: "html { font-size: 200% }" });
      for (const name of ["Play", "Check", "Cover"]) {
        await tab(page, name).tap();
        for (const selector of ["html", ".panel", ".answer"]) {
          const part = page.locator(selector);
          const hidden = await part.evaluate((box) => box.scrollWidth - box.clientWidth);
          expect(hidden, `${selector} of ${name}`).toBe(0);
        }
      }
    });
  });
}
