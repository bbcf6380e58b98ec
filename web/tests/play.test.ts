import { expect } from "@playwright/test";
import { board, click, middleOf, PAGE, picture, press, test } from "./support";

test("tiles are previewed, turned, laid, taken up and undone, until the board is done", async ({
  page,
}) => {
  await page.goto(`${PAGE}#view=play&k=2&hole=1,2`);
  const at = await middleOf(page, 4, 3, 3);
  await page.mouse.move(at.x, at.y);
  await expect(page.getByText("Square 3,3: L1 does not fit")).toBeVisible();
  await expect(board(page).locator(".blocked")).toBeVisible();
  await click(page, 4, 0, 3);
  for (const [x, y] of [
    [3, 3],
    [3, 0],
  ] as const) {
    await press(page, "Turn");
    await click(page, 4, x, y);
  }
  await click(page, 4, 2, 1);
  await page.getByLabel("L3").check();
  await click(page, 4, 0, 0);
  await expect(page.getByText("Done! The board is covered by 5 tiles.")).toBeVisible();
  await click(page, 4, 1, 0);
  await page.mouse.move(0, 0);
  await expect(page.getByText("4 tiles laid, 3 squares free")).toBeVisible();
  await press(page, "Undo");
  await expect(page.getByText("Done!")).toBeVisible();
});

test("the search says whether a position can be finished, gives a hint and finishes it", async ({
  page,
}) => {
  await page.goto(`${PAGE}#view=play&k=5&hole=4,6`);
  await click(page, 32, 0, 2);
  await click(page, 32, 1, 1);
  await press(page, "Can this be finished?");
  await expect(page.locator(".answer")).toContainText(/No: .* cannot be covered/);
  await press(page, "Start again");
  await press(page, "Can this be finished?");
  await expect(page.getByText("Yes, with 341 more tiles.")).toBeVisible();
  await press(page, "Hint");
  await expect(page.getByText("1 tile laid, 1,020 squares free")).toBeVisible();
  await press(page, "Finish it");
  await expect(page.getByText("Done! The board is covered by 341 tiles.")).toBeVisible();
});

test("the keyboard alone plays", async ({ page }) => {
  await page.goto(`${PAGE}#view=play&k=1&hole=0,0`);
  await expect(picture(page)).toBeVisible();
  await board(page).focus();
  for (const key of ["ArrowUp", "r", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByText("Done!")).toBeVisible();
  await page.keyboard.press("u");
  await expect(page.getByText("Done!")).toBeHidden();
});

test("a board that is too large to play says so", async ({ page }) => {
  await page.goto(`${PAGE}#view=play&k=6`);
  await expect(page.getByText("Boards up to 32×32 can be played.")).toBeVisible();
});
