// A user who changes their mind: going back, cancelling, erasing and pasting again.

import { expect } from "@playwright/test";
import {
  button,
  chess,
  click,
  download,
  drop,
  expectLaid,
  field,
  middleOf,
  PAGE,
  PHONE,
  picture,
  press,
  slide,
  test,
  type,
} from "./support";

const GAME = `${PAGE}#view=play&k=3&hole=4,6`;

test("No marks the tile that ended the game, and goes back to before it", async ({ page }) => {
  await page.goto(GAME);
  await press(page, "Hint");
  await expectLaid(page, 1);
  // The first of these walls in the square 7,0.
  for (const [x, y] of [
    [6, 1],
    [1, 5],
    [2, 3],
  ] as const)
    await click(page, 8, x, y);
  await expectLaid(page, 4);
  await press(page, "Can this be finished?");
  await expect(page.getByText("since the marked tile")).toContainText("6 1 L1");
  await expect(page.locator(".mark.blamed")).toBeVisible();

  await press(page, "Go back: take up 3 tiles");
  await expectLaid(page, 1);
  await press(page, "Can this be finished?");
  await expect(page.getByText("Yes, with 20 more tiles")).toBeVisible();
  await press(page, "Undo");
  await expectLaid(page, 4);
});

test("a key that is held undoes one move, and moves are redone until another is made", async ({
  page,
}) => {
  await page.goto(GAME);
  for (const x of [0, 2, 4]) await click(page, 8, x, 1);
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down("u");
  await page.keyboard.up("u");
  await expectLaid(page, 2);
  await page.keyboard.press("u");
  await page.keyboard.press("ControlOrMeta+Shift+z");
  await page.keyboard.press("Control+y");
  await expectLaid(page, 3);

  await page.keyboard.press("u");
  await click(page, 8, 0, 4);
  await page.keyboard.press("Control+y");
  await expect(page.getByText("There is no move to redo")).toBeVisible();
});

test("after a reload, Go back to it opens the game that was played last", async ({ page }) => {
  for (const hole of ["7,7", "4,6"]) {
    await page.goto(`${PAGE}#view=play&k=3&hole=${hole}`);
    await click(page, 8, hole === "4,6" ? 0 : 3, 1);
    await expectLaid(page, 1);
  }
  await type(page, "Hole", "5,5");
  await page.reload();
  await press(page, "Go back to it");
  await expect(field(page, "Hole")).toHaveValue("4,6");
  await press(page, "Start again");
  await expectLaid(page, 0);
  await expect(button(page, "Go back to it")).toBeHidden();
});

test("a game that cannot be stored says so", async ({ page }) => {
  await page.goto(GAME);
  await page.evaluate(() => {
    for (let size = 1 << 22; size > 0; size >>= 1) {
      try {
        localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
      } catch {}
    }
  });
  await click(page, 8, 0, 1);
  await expect(page.getByText("does not store the game")).toBeVisible();
});

test("Back passes over what was on the way while a field was erased or mended", async ({
  page,
}) => {
  await page.goto(`${PAGE}#k=8&hole=155,176`);
  await field(page, "Hole").click();
  await page.keyboard.press("End");
  for (let key = 0; key < 7; key++) await page.keyboard.press("Backspace");
  await page.keyboard.type("4,67");
  await page.keyboard.press("Backspace");
  await page.goBack();
  await expect(field(page, "Hole")).toHaveValue("155,176");
});

test("zooming keeps the pinned square or the hole in view", async ({ page }) => {
  await page.goto(`${PAGE}#k=8&hole=1,254`);
  for (let zoom = 0; zoom < 3; zoom++) await press(page, "Zoom in");
  await expect(picture(page)).toHaveAccessibleName(/32 x 32 squares from 1,223/);
  await type(page, "Go to square", "255,0");
  for (let zoom = 0; zoom < 3; zoom++) await press(page, "Zoom in");
  await expect(picture(page)).toHaveAccessibleName(/4 x 4 squares from 252,0/);

  await type(page, "Order k", "9");
  await expect(field(page, "Go to square")).toHaveValue("");
  await expect(page.getByText("at square 255,0")).toBeHidden();
});

test("Play steps ends with its board", async ({ page }) => {
  await page.goto(`${PAGE}#k=5&hole=4,6`);
  await press(page, "Play steps");
  await page.goto(`${PAGE}#k=5&hole=4,6&step=3`);
  await expect(button(page, "Play steps")).toBeVisible();
  await expect(picture(page)).toHaveAccessibleName(/step 3 of 5/);
  await press(page, "Play steps");
  await type(page, "Order k", "4");
  await expect(button(page, "Play steps")).toBeVisible();
  await expect(picture(page)).not.toHaveAccessibleName(/step/);
});

test("a download is the whole board, unless the window is asked for or needed", async ({
  page,
}) => {
  await page.goto(`${PAGE}#k=6&hole=4,6`);
  await page.getByLabel("Format").selectOption("ps");
  const middle = await middleOf(page, 64, 30, 30);
  await page.mouse.move(middle.x, middle.y);
  await page.mouse.wheel(0, -100);
  await expect(page).toHaveURL(/window=/);
  expect(await download(page, "Download")).toEqual(chess("-k 6 --hole 4,6".split(" ")));

  await page.getByLabel("Only this window").check();
  await expect(field(page, "The same as a command")).toContainText("--window");
  await page.getByLabel("Only this window").uncheck();
  await type(page, "Order k", "20");
  await expect(page.getByLabel("since the board is too large")).toBeChecked();
  await expect(field(page, "The same as a command")).toContainText("--window");
});

test("a picture that is cancelled says so, and can be drawn again", async ({ page }) => {
  await page.goto(`${PAGE}#view=check`);
  await expect(page.locator(".stage")).toBeVisible();
  await drop(page, { "large.ps": chess("-k 11 --hole 4,6".split(" ")).toString() });
  await expect(page.getByText("Valid: 2048×2048")).toBeVisible();
  await press(page, "Cancel");
  await press(page, "Draw it");
  await expect(button(page, "Enlarge")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, permissions: ["clipboard-read", "clipboard-write"] });

  test("a mended grid is judged alone", async ({ page }) => {
    await page.goto(`${PAGE}#view=check`);
    const right = chess("-k 2 --hole 1,2 -f grid".split(" ")).toString();
    for (const text of [right.replace(/\d/, "9"), right]) {
      await page.evaluate((text) => navigator.clipboard.writeText(text), text);
      await field(page, "Or paste text").tap();
      await page.keyboard.press("ControlOrMeta+v");
      await expect(field(page, "Or paste text")).toHaveValue(text);
    }
    await expect(page.getByText("Valid: 4×4")).toBeVisible();
    await button(page, "Clear").tap();
    await expect(field(page, "Or paste text")).toHaveValue("");
  });

  test("a tap that slips across an edge is a tap where it began", async ({ page }) => {
    await page.goto(`${PAGE}#view=play&k=4&hole=4,6`);
    const { x, y } = await middleOf(page, 16, 8, 8);
    await slide(page, [[{ x, y }], [{ x: x + 9, y }], [{ x: x + 18, y }]]);
    await expect(page.getByText("1 tile laid")).toBeVisible();
    expect(await page.evaluate(() => JSON.stringify(localStorage))).toContain("8 8 L1");
  });

  test("More covers nothing", async ({ page }) => {
    for (const view of ["cover", "play", "check"]) {
      await page.goto(`${PAGE}#view=${view}&n=5x5&hole=1,2`);
      await expect(page.locator(".panel + .more")).toBeVisible();
      const overlaps = await page.locator(".more").evaluateAll(
        (all) =>
          all.filter((more) => {
            const box = more.previousElementSibling?.getBoundingClientRect();
            return !box || more.getBoundingClientRect().top < box.bottom - 0.5;
          }).length,
      );
      expect(overlaps).toBe(0);
    }
  });
});
