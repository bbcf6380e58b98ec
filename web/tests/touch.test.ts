// Fingers on a phone. The events are raw, so the browser itself decides what scrolls.

import { expect, type Locator, type Page } from "@playwright/test";
import {
  button,
  chess,
  download,
  drop,
  field,
  middleOf,
  PAGE,
  PHONE,
  picture,
  slide,
  test,
  typeKeys,
} from "./support";

test.use(PHONE);

const GAME = `${PAGE}#view=play&k=3&hole=4,6`;

async function placeIn(part: Locator, share: number) {
  await part.evaluate((part) => part.scrollIntoView({ block: "center" }));
  const box = await part.boundingBox();
  if (!box) throw new Error("it is not on the screen");
  return { x: box.x + share * box.width, y: box.y + box.height / 2 };
}

/** One finger's way from `start`, in ten equal moves. */
function swipe(start: { x: number; y: number }, dx: number, dy: number) {
  return Array.from({ length: 11 }, (_, move) => [
    { x: start.x + (dx * move) / 10, y: start.y + (dy * move) / 10 },
  ]);
}

const expectLaid = (page: Page, tiles: number) =>
  expect(page.getByText(new RegExp(`^${tiles} tiles? laid`))).toBeVisible();

test("a swipe that starts on or near the slider scrolls, and changes nothing", async ({ page }) => {
  await page.goto(PAGE);
  await typeKeys(page, "Order k", "6");
  const scrolled = () => page.locator(".panel").evaluate((panel) => panel.scrollTop);
  for (const share of [0.1, 0.5, 0.97]) {
    for (const above of [-20, 0, 20]) {
      const { x, y } = await placeIn(field(page, "Step"), share);
      const before = await scrolled();
      await slide(page, swipe({ x, y: y - above }, -12, -90));
      await expect.poll(scrolled).toBeGreaterThan(before);
      await expect(field(page, "Step")).toHaveValue("6");
      await page.reload();
    }
  }
  expect(await download(page, "Download")).toEqual(chess("-k 6 --hole 4,6 -f svg".split(" ")));
});

test("a tap on the slider, or a finger along it, moves it", async ({ page }) => {
  await page.goto(`${PAGE}#k=6&hole=4,6`);
  const middle = await placeIn(field(page, "Step"), 0.5);
  await slide(page, [[middle]]);
  await expect(picture(page)).toHaveAccessibleName(/step 3 of 6/);
  await slide(page, swipe(middle, -150, 0));
  await expect(picture(page)).toHaveAccessibleName(/step 0 of 6/);
});

test("a tap that slips within its square is a tap", async ({ page }) => {
  await page.goto(GAME);
  const { x, y } = await middleOf(page, 8, 2, 2);
  await slide(page, swipe({ x: x - 9, y }, 18, 4));
  await expectLaid(page, 1);
});

test("a pinch with one finger off the board lays no tile", async ({ page }) => {
  await page.goto(GAME);
  const on = await middleOf(page, 8, 2, 2);
  const off = await placeIn(page.locator(".answer"), 0.5);
  for (const first of [on, off]) {
    const second = first === on ? off : on;
    await slide(page, [[first], [first, second], [first, { ...second, x: second.x + 3 }]]);
  }
  await slide(page, [[await middleOf(page, 8, 0, 7)]]);
  await expect(page.getByText("1 tile laid, 60 squares free")).toBeVisible();
  await button(page, "Undo").tap();
  await expectLaid(page, 0);
});

test("a double tap lays one tile", async ({ page }) => {
  await page.goto(GAME);
  const at = await middleOf(page, 8, 2, 2);
  const touch = await page.context().newCDPSession(page);
  // The events carry their own times, so a slow machine makes the same double tap.
  const start = Date.now() / 1000;
  for (const [index, type] of (
    ["touchStart", "touchEnd", "touchStart", "touchEnd"] as const
  ).entries()) {
    const touchPoints = type === "touchStart" ? [at] : [];
    await touch.send("Input.dispatchTouchEvent", {
      type,
      touchPoints,
      timestamp: start + index / 15,
    });
  }
  await button(page, "Undo").tap();
  await expectLaid(page, 0);
  await button(page, "Undo").tap();
  await expect(page.getByText("There is no move to undo")).toBeVisible();
});

test("an answer or a panel that is cut shows that there is more", async ({ page }) => {
  const more = (name: string) => page.locator(`.${name} + .more`);
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(`${PAGE}#n=5x5&hole=1,2`);
  await expect(more("answer")).toBeInViewport({ ratio: 1 });
  await expect(async () => {
    if (await more("answer").isVisible()) await more("answer").tap({ timeout: 1_000 });
    await expect(more("answer")).toBeHidden({ timeout: 200 });
  }).toPass();
  const hidden = await page
    .locator(".answer")
    .evaluate((box) => box.scrollHeight - box.scrollTop - box.clientHeight);
  expect(hidden).toBeLessThan(16);

  await drop(page, { "a.txt": "1 1\n1 0", "b.txt": "1 1\n0 1" });
  await expect(page.getByText("Valid: 2×2")).toBeVisible();
  await expect(more("panel")).toBeInViewport({ ratio: 1 });
});

test("Play says in view that a game is on another board, or that it is zoomed", async ({
  page,
}) => {
  await page.goto(GAME);
  await slide(page, [[await middleOf(page, 8, 2, 2)]]);
  await typeKeys(page, "Order k", "4");
  await expect(button(page, "Go back to it")).toBeInViewport({ ratio: 1 });
  await button(page, "Go back to it").tap();
  await expectLaid(page, 1);

  const { x, y } = await middleOf(page, 8, 4, 4);
  const apart = (pixels: number) => [
    { x: x - pixels, y },
    { x: x + pixels, y },
  ];
  await slide(page, [30, 60, 120].map(apart));
  await expect(button(page, "Show the whole board")).toBeInViewport({ ratio: 1 });
  // Chromium may take so quick a pinch for a fling, and a tap just after it for the end of that.
  await page.waitForTimeout(1000);
  await button(page, "Show the whole board").tap();
  await expect(picture(page)).not.toHaveAccessibleName(/squares from/);
  await expect(page.getByText("Zoomed in")).toBeHidden();
});
