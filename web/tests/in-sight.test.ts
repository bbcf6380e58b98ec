// One gesture does one thing, and what it changes can be seen.

import { expect, type Page } from "@playwright/test";
import {
  chess,
  click,
  download,
  field,
  middleOf,
  PAGE,
  picture,
  press,
  tap,
  test,
  type,
  typeKeys,
} from "./support";

test("a click after typing a square to go to does only its own work", async ({ page }) => {
  await page.goto(`${PAGE}#k=12&hole=4,6`);
  await typeKeys(page, "Go to square", "3000,3000");
  await click(page, 32, 10, 11);
  await expect(picture(page)).toHaveAccessibleName(/hole 10,11.*32 x 32 squares from 0,0/);
  await typeKeys(page, "Go to square", "3000,3000");
  await press(page, "Zoom out");
  await expect(picture(page)).toHaveAccessibleName(/64 x 64 squares from 0,0/);
});

test("Only this window belongs to its board, as the zoom does", async ({ page }) => {
  await page.goto(`${PAGE}#k=6&hole=4,6&window=0,0,16,16`);
  await field(page, "Only this window").check();
  await click(page, 16, 2, 3);
  await expect(field(page, "The same as a command")).toContainText("--hole 2,3 --window");

  await type(page, "Order k", "5");
  await press(page, "Zoom in");
  await expect(field(page, "Only this window")).not.toBeChecked();
  expect(await download(page, "Download")).toEqual(chess("-k 5 --hole 2,3 -f svg".split(" ")));
});

test.describe("on a narrow phone", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true });

  test("the line of a tile is whole", async ({ page }) => {
    const FADING_PIXELS = 21;
    for (const k of [12, 30, 63]) {
      const far = 2n ** BigInt(k) - 100n;
      await page.goto(`${PAGE}#k=${k}&hole=${far},${far}`);
      await tap(page, 32, 3, 3);
      await expect(page.locator("#line")).toContainText(/L\d$/);
      if (k > 12) await expect(page.locator(".answer + .more")).toBeVisible();
      const [line, answer] = await Promise.all(
        ["#line", ".answer"].map((part) => page.locator(part).boundingBox()),
      );
      if (!line || !answer) throw new Error("it is not on the screen");
      expect(line.y + line.height).toBeLessThan(answer.y + answer.height - FADING_PIXELS);
      expect(line.x + line.width).toBeLessThan(answer.x + answer.width);
    }
  });

  test("a tap that corrects the last at once is not lost", async ({ page }) => {
    await page.goto(`${PAGE}#k=6&hole=4,6`);
    const places = [await middleOf(page, 64, 20, 20), await middleOf(page, 64, 21, 20)];
    const touch = await page.context().newCDPSession(page);
    // The events carry their own times, so a slow machine makes the same quick taps.
    let timestamp = Date.now() / 1000;
    for (const place of places) {
      for (const type of ["touchStart", "touchEnd"] as const) {
        timestamp += 0.07;
        const touchPoints = type === "touchStart" ? [place] : [];
        await touch.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
      }
    }
    await expect(field(page, "Hole")).toHaveValue("21,20");
  });
});

test.describe("in the box for pasted text", () => {
  test.use({ permissions: ["clipboard-read", "clipboard-write"] });

  async function paste(page: Page, text: string) {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await field(page, "Or paste text").press("ControlOrMeta+v");
  }

  test("a board on one line replaces the text, and a part of one joins it", async ({ page }) => {
    await page.goto(`${PAGE}#view=check`);
    const box = field(page, "Or paste text");
    const boards = [
      "[[1,1,2,2],[1,0,3,2],[4,3,3,5],[4,4,5]]",
      "[[0,1],[1,1]]",
      "[[1,1,2,2],[1,0,3,2],[4,3,3,5],[4,4,5,5]]",
    ];
    for (const board of boards) {
      await paste(page, board);
      await expect(box).toHaveValue(board);
    }
    await expect(page.getByText("Valid: 4×4")).toBeVisible();

    for (const part of ["3 4 L1", "[1,1,2,2],", "((2,2),(2,3),(3,2))"]) {
      await box.fill("kept ");
      await paste(page, part);
      await expect(box).toHaveValue(`kept ${part}`);
    }
  });
});
