// Play, for someone who wanders off, reloads, and does not wait.

import { expect, type Page } from "@playwright/test";
import {
  board,
  button,
  click,
  expectLaid,
  field,
  middleOf,
  PAGE,
  PHONE,
  picture,
  press,
  slide,
  tab,
  tap,
  test,
  typeKeys,
} from "./support";

const GAME = `${PAGE}#view=play&k=3&hole=4,6`;

async function layTwoTiles(page: Page) {
  await click(page, 8, 0, 7);
  await click(page, 8, 0, 1);
}

test("a game is kept with its board", async ({ page }) => {
  await page.goto(`${PAGE}#k=3&hole=4,6`);
  await tab(page, "Play").click();
  await layTwoTiles(page);
  await page.reload();
  await expectLaid(page, 2);

  await page.goBack();
  await page.goForward();
  await expectLaid(page, 2);

  await typeKeys(page, "Order k", "4");
  await expectLaid(page, 0);
  await typeKeys(page, "Order k", "3");
  await expectLaid(page, 2);

  await tab(page, "Cover").click();
  await click(page, 8, 1, 1);
  await tab(page, "Play").click();
  await page.getByRole("link", { name: "8×8, hole 4,6: 2 tiles" }).click();
  await expectLaid(page, 2);
  await press(page, "Undo");
  await expectLaid(page, 1);
});

test("games work where the page may not store", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("forbidden", "SecurityError");
      },
    });
  });
  await page.goto(GAME);
  await layTwoTiles(page);
  await typeKeys(page, "Order k", "4");
  await typeKeys(page, "Order k", "3");
  await expectLaid(page, 2);
});

test("a damaged game says so, and can be started again", async ({ page }) => {
  await page.addInitScript(() => {
    localStorage.setItem("chess game n=8x8&hole=4,6", '[["9 9 L1"]]');
    localStorage.setItem("chess game n=4x4&hole=1,2", "{");
  });
  await page.goto(GAME);
  await expect(page.getByText("The stored game is damaged")).toBeVisible();
  await press(page, "Start again");
  await expect(picture(page)).toBeVisible();
});

test("Ctrl+Z undoes the last move, and not the last typing", async ({ page }) => {
  await page.goto(`${PAGE}#view=play&k=4&hole=4,6`);
  await typeKeys(page, "Order k", "3");
  await layTwoTiles(page);
  await page.keyboard.press("ControlOrMeta+z");
  await click(page, 8, 4, 6);
  await expect(field(page, "Order k")).toHaveValue("3");
  await expectLaid(page, 1);
});

test("R and U work wherever no field has the focus", async ({ page }) => {
  await page.goto(GAME);
  await layTwoTiles(page);
  await press(page, "Turn");
  await page.keyboard.type("ru");
  await expect(field(page, "L4")).toBeChecked();
  await expectLaid(page, 1);
  await field(page, "Hole").press("u");
  await page.keyboard.press("Backspace");
  await expectLaid(page, 1);
});

test("the board shows its cursor once the keyboard has given it the focus", async ({ page }) => {
  await page.goto(GAME);
  await tab(page, "Check").press("Tab");
  await expect(board(page).locator(".mark")).toBeVisible();
});

test("the keyboard's cursor keeps its place", async ({ page }) => {
  await page.goto(GAME);
  await tab(page, "Check").press("Tab");
  for (const key of ["ArrowLeft", "ArrowLeft", "ArrowUp", "Tab", "Shift+Tab"]) {
    await page.keyboard.press(key);
  }
  await expect(page.getByText("Square 2,4: lay L1")).toBeVisible();
});

test("keys do nothing behind the licences", async ({ page }) => {
  await page.goto(GAME);
  await layTwoTiles(page);
  await tab(page, "Licences").click();
  for (const key of ["u", "r", "ControlOrMeta+z", "Escape"]) await page.keyboard.press(key);
  await expectLaid(page, 2);
  await expect(field(page, "L1")).toBeChecked();
});

test("No marks what it names, and offers a way back", async ({ page }) => {
  await page.goto(`${PAGE}#view=play&k=2&hole=1,2`);
  await press(page, "Turn");
  await click(page, 4, 1, 1);
  await press(page, "Can this be finished?");
  await expect(page.locator(".answer")).toContainText(/^No: .*Go back: take up 1 tile.*0,0/s);
  await expect(page.locator(".mark.stuck")).toHaveAttribute("d", "M0 0h1v1h-1z");
  await expect(page.locator(".answer")).not.toContainText("1 squares");
});

test("actions take effect in their order, also while a search runs", async ({ page }) => {
  await page.goto(GAME);
  await expect(picture(page)).toBeVisible();
  await page.evaluate(() => {
    const buttons = [...document.querySelectorAll("button")];
    for (const name of ["Hint", "Hint", "Undo", "Hint", "Can this be finished?"]) {
      buttons.find((button) => button.textContent === name)?.click();
    }
  });
  await expect(page.getByText("Yes, with 19 more tiles.")).toBeVisible();
});

test("a board that cannot be covered says so", async ({ page }) => {
  await page.goto(`${PAGE}#view=play&n=5&hole=1,2`);
  await expect(page.getByText("The 5×5 board with hole 1,2 cannot be covered")).toBeVisible();
});

test("messages follow the position", async ({ page }) => {
  await page.goto(`${PAGE}#view=play&k=1&hole=1,0`);
  await click(page, 2, 1, 0);
  await expect(page.getByText("That is the hole, which stays bare")).toBeVisible();
  await click(page, 2, 0, 0);
  await expect(page.getByText("L1 does not fit there")).toBeVisible();
  await click(page, 2, 0, 1);
  await click(page, 2, 1, 0);
  await expect(page.getByText("Done!")).toBeVisible();
  await expect(page.getByText("does not fit")).toBeHidden();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("an undone tile leaves no ghost, and a hint is marked", async ({ page }) => {
    await page.goto(GAME);
    await tap(page, 8, 2, 2);
    await button(page, "Undo").tap();
    await expect(page.locator(".mark")).toHaveCount(0);
    await button(page, "Hint").tap();
    await expect(page.locator(".mark.hint")).toBeVisible();
    await expect(page.locator(".mark")).toHaveCount(1);
  });

  test("a swipe lays no tile, and two fingers zoom", async ({ page }) => {
    await page.goto(`${PAGE}#view=play&k=5&hole=4,6`);
    const { x, y } = await middleOf(page, 32, 16, 16);
    await slide(page, [[{ x, y }], [{ x: x + 30, y }], [{ x: x + 60, y }]]);
    const apart = (pixels: number) => [
      { x: x - pixels, y },
      { x: x + pixels, y },
    ];
    await slide(page, [30, 60, 120].map(apart));
    await expect(picture(page)).toHaveAccessibleName(/squares from/);
    await expect(page.getByText("0 tiles laid")).toBeVisible();
    await page.touchscreen.tap(x, y);
    await expect(page.getByText("1 tile laid")).toBeVisible();
  });
});
