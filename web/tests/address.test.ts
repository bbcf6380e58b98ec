// Links as they arrive by mail or chat, and the Back button.

import { expect, type Page } from "@playwright/test";
import { field, PAGE, picture, press, test, typeKeys } from "./support";

async function expectBoard(page: Page, width: string, height: string, hole: string) {
  await expect(field(page, "Width")).toHaveValue(width);
  await expect(field(page, "Height")).toHaveValue(height);
  await expect(field(page, "Hole")).toHaveValue(hole);
}

test("what mail and chat add to a link is read through", async ({ page }) => {
  for (const link of [
    "k=4&amp;hole=1,2&amp;step=2",
    "k=4&hole=1,2&step=2)",
    "k=4&step=2&hole=1,2].",
    "k=4&step=2&hole=(1,2))",
    "k%3D4%26hole%3D1%2C2%26step%3D2%3E",
  ]) {
    await page.goto("about:blank");
    await page.goto(`${PAGE}#${link}`);
    await expect(picture(page), link).toHaveAccessibleName(/16 x 16 board with hole 1,2, step 2/);
    await expect(page.getByRole("alert")).toBeEmpty();
  }
});

test("each part that is left out is named, with its true reason", async ({ page }) => {
  for (const [link, complaint] of Object.entries({
    "n=9x5&cut=0,0,3,2": "cut is left out: the page has no such part",
    "k=3&hole=1,2&hole=3,3": "hole=3,3 is left out: it may be given only once",
    "k=3&n=5": "n is left out: k gives the size already",
    "k=99&hole=40,50": "hole is left out: it belongs to that size",
  })) {
    await page.goto(`${PAGE}#${link}`);
    await expect(page.getByRole("alert")).toContainText(complaint);
  }
});

test("Back returns to each board that was typed, as it was", async ({ page }) => {
  await page.goto(`${PAGE}#k=3&hole=4,6`);
  await typeKeys(page, "Width", "9");
  await typeKeys(page, "Height", "5");
  await typeKeys(page, "Hole", "");
  await page.keyboard.press("Enter");
  await typeKeys(page, "Order k", "5");
  await typeKeys(page, "Hole", "20,21");
  await press(page, "Zoom in");
  await typeKeys(page, "Order k", "6");
  await typeKeys(page, "Order k", "7");

  await page.goBack();
  await expectBoard(page, "64", "64", "20,21");
  await page.goBack();
  await expectBoard(page, "32", "32", "20,21");
  await expect(picture(page)).toHaveAccessibleName(/16 x 16 squares/);
  await page.goBack();
  await expectBoard(page, "9", "5", "");
  await page.goBack();
  await expectBoard(page, "8", "8", "4,6");
  await page.goForward();
  await expectBoard(page, "9", "5", "");
});
