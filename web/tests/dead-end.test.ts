// "No" in Play: which tile it blames, and the way back that it offers.

import { expect, type Page } from "@playwright/test";
import { board, button, click, expectLaid, field, PAGE, press, test } from "./support";

const GAME = `${PAGE}#view=play&k=3&hole=4,6`;
/** This tile walls in the square 7,0. */
const BAD_TILE = "6 1 L1";

const goBack = (page: Page) => page.getByRole("button", { name: /^Go back: / });

/** Lays each tile, or takes it up if it lies there. */
async function play(page: Page, ...lines: string[]) {
  for (const line of lines) {
    const [x, y, kind] = line.split(" ");
    await field(page, `${kind}`).check({ force: true });
    await click(page, 8, Number(x), Number(y));
  }
}

async function reachADeadEnd(page: Page) {
  await page.goto(GAME);
  await play(page, "0 7 L1", BAD_TILE);
  await press(page, "Can this be finished?");
  await expect(goBack(page)).toHaveText("Go back: take up 1 tile");
}

test("No blames a tile that lies on the board, and the earlier ones stay", async ({ page }) => {
  await page.goto(GAME);
  await play(page, "0 7 L1", BAD_TILE, "3 7 L2", "0 4 L3", "2 5 L1", "1 0 L3", BAD_TILE);
  await expectLaid(page, 5);
  await press(page, "Can this be finished?");
  await expect(page.getByText("since the marked tile")).toContainText("1 0 L3");
  await press(page, "Go back: take up 1 tile");
  await expectLaid(page, 4);
  await press(page, "Can this be finished?");
  await expect(page.getByText("Yes, with 17 more tiles")).toBeVisible();
});

test("Go back ends a search, and those that wait for it", async ({ page }) => {
  await reachADeadEnd(page);
  // From now on no worker hears its question, so each search runs until it is ended.
  await page.evaluate(() => {
    Worker.prototype.postMessage = () => {};
  });
  await press(page, "Hint");
  await press(page, "Finish it");
  await expect(page.getByText("Working")).toBeVisible();
  await goBack(page).click();
  await expectLaid(page, 1);
  await expect(page.getByText("Working")).toBeHidden();
  await press(page, "Undo");
  await expectLaid(page, 2);
});

test("the way back is offered until the position changes", async ({ page }) => {
  await reachADeadEnd(page);
  for (const [x, y, said] of [
    [7, 0, "does not fit there"],
    [4, 6, "That is the hole"],
  ] as const) {
    await click(page, 8, x, y);
    await expect(page.getByText(said)).toBeVisible();
    await expect(goBack(page)).toBeVisible();
  }
  await press(page, "Redo");
  await expect(page.getByText("no move to redo")).toBeVisible();
  await expect(page.locator(".mark.blamed")).toBeVisible();
  await play(page, "2 3 L1");
  await expect(goBack(page)).toBeHidden();
});

test("a control that goes away hands the focus to the board", async ({ page }) => {
  await reachADeadEnd(page);
  await goBack(page).press("Enter");
  await expect(board(page)).toBeFocused();

  await page.keyboard.press("+");
  await button(page, "Show the whole board").press("Enter");
  await expect(board(page)).toBeFocused();

  for (const toTheGame of [button(page, "Go back to it"), page.locator("a.game")]) {
    await field(page, "Hole").fill("5,5");
    await toTheGame.press("Enter");
    await expect(board(page)).toBeFocused();
    await expect(field(page, "Hole")).toHaveValue("4,6");
  }
});
