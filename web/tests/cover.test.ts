import { statSync } from "node:fs";
import { expect } from "@playwright/test";
import {
  board,
  chess,
  click,
  download,
  inProject,
  middleOf,
  PAGE,
  picture,
  press,
  test,
  type,
} from "./support";

test("it is one small file that opens on a covered 8×8 board", async ({ page }) => {
  expect(statSync(inProject("web/dist/chess.html")).size).toBeLessThan(2_000_000);
  await page.goto(PAGE);
  await expect(picture(page)).toHaveAccessibleName("L-trominoes on the 8 x 8 board with hole 4,6");
  const at = await middleOf(page, 8, 2, 4);
  await page.mouse.move(at.x, at.y);
  await expect(page.getByText("2 5 L1 at square 2,4")).toBeVisible();
});

test("a click moves the hole, the address follows, and Back undoes it", async ({ page }) => {
  await page.goto(`${PAGE}#k=2&hole=1,2`);
  await click(page, 4, 3, 0);
  await expect(page).toHaveURL(/#k=2&hole=3,0$/);
  await type(page, "Order k", "5");
  await expect(picture(page)).toHaveAccessibleName(/32 x 32 board with hole 3,0/);
  await page.goBack();
  await page.goBack();
  await expect(picture(page)).toHaveAccessibleName(/4 x 4 board with hole 1,2/);
  await expect(page.getByLabel("Order k")).toHaveValue("2");
});

for (const address of [
  "k=6&hole=4,6",
  "k=4&hole=4,6&style=level&labels&step=2",
  "n=9x5&hole=none&style=type",
  "k=63&hole=9007199254740993,5&style=outline&window=9007199254740990,0,12,12",
]) {
  test(`each download of ${address} has the bytes of the command that is shown`, async ({
    page,
  }) => {
    await page.goto(`${PAGE}#${address}`);
    await expect(picture(page)).toBeVisible();
    for (const format of ["svg", "png", "pdf", "ps", "eps", "txt", "grid", "listing"]) {
      await page.getByLabel("Format").selectOption(format);
      const command = await page.getByLabel("The same as a command").innerText();
      expect(command).toMatch(new RegExp(`^chess .* -o chess.${format}$`));
      const expected = chess([...command.split(" ").slice(1, -2), "-f", format]);
      expect(expected.length).toBeGreaterThan(0);
      expect((await download(page, "Download")).equals(expected), command).toBe(true);
    }
  });
}

test("the slider and the button go through the proof", async ({ page }) => {
  await page.goto(`${PAGE}#k=2&hole=1,2`);
  await page.getByLabel("Step", { exact: true }).fill("1");
  await expect(page.getByText("leaves four 2×2 quadrants")).toBeVisible();
  await expect(picture(page)).toHaveAccessibleName(/step 1 of 2/);
  await press(page, "Play steps");
  await expect(page.getByText("the proof is done")).toBeVisible();
  await expect(page.getByRole("button", { name: "Play steps" })).toBeVisible();
});

test("step 1 tints the three quadrants that are turned, as a slide does", async ({ page }) => {
  await page.goto(`${PAGE}#k=3&hole=4,6&step=1`);
  await expect(page.getByText("one problem, turned")).toBeVisible();
  // Only shapes that take the pointer can be found by their place.
  await page.addStyleTag({ content: "#cover-stage * { pointer-events: auto }" });
  const fillAt = async (x: number, y: number) => {
    const at = await middleOf(page, 8, x, y);
    return page.evaluate(({ x, y }) => {
      const shape = document.elementsFromPoint(x, y).find((part) => part.matches("#cover-stage *"));
      return shape && getComputedStyle(shape).fill;
    }, at);
  };
  const tint = await fillAt(0, 0);
  expect([await fillAt(0, 7), await fillAt(7, 0)]).toEqual([tint, tint]);
  expect(await fillAt(7, 7)).not.toEqual(tint);
});

test("k = 63 pans and zooms with exact coordinates", async ({ page }) => {
  await page.goto(`${PAGE}#k=63&hole=4,6`);
  await type(page, "Go to square", "9223372036854775001,9007199254740993");
  await expect(picture(page)).toHaveAccessibleName(
    /32 x 32 squares from 9223372036854774985,9007199254740977/,
  );
  const [from, to] = [await middleOf(page, 32, 10, 10), await middleOf(page, 32, 13, 9)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 5 });
  await page.mouse.up();
  await expect(page).toHaveURL(/hole=4,6&window=9223372036854774982,9007199254740978,32,32$/);
  await page.mouse.move(from.x, from.y);
  const line = chess("at 9223372036854774992,9007199254740988 -k 63 --hole 4,6".split(" "));
  await expect(page.getByText(line.toString().trim())).toBeVisible();
  await page.mouse.wheel(0, 100);
  await expect(picture(page)).toHaveAccessibleName(/40 x 40 squares/);
  await press(page, "Zoom in");
  await press(page, "To the hole");
  await expect(picture(page)).toHaveAccessibleName(/20 x 20 squares from 0,0/);
});

test("a board that cannot be covered shows the proof of that", async ({ page }) => {
  await page.goto(PAGE);
  await type(page, "Width", "5");
  await type(page, "Height", "5");
  await type(page, "Hole", "1,2");
  await expect(page.getByText("there are only eight tiles")).toBeVisible();
  await expect(page.getByRole("button", { name: "Download" })).toBeDisabled();
  await click(page, 5, 2, 2);
  await expect(page.getByText("there are only eight tiles")).toBeHidden();
});

test("a bad link and a bad field get a message", async ({ page }) => {
  for (const [address, message, shown] of [
    ["k=64", "from 0 to 63", /8 x 8 board/],
    ["n=9x5&style=level", "one of classic, type, outline", /9 x 5 board/],
    ["k=2&hole=4,0", "off the 4×4 board", /4 x 4 board/],
    ["k=9&window=0,0,999,1", "from 1 to 256", /512 x 512 board/],
    ["view=<b>", "one of cover, play, check", /8 x 8 board/],
  ] as const) {
    await page.goto(`${PAGE}#${address}`);
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(picture(page)).toHaveAccessibleName(shown);
  }
  await type(page, "Width", "seven");
  await expect(page.getByRole("alert")).toContainText("The width must be a whole number");
});

test("a long download can be cancelled", async ({ page }) => {
  await page.goto(`${PAGE}#k=14&hole=4,6`);
  await page.getByLabel("Format").selectOption("png");
  await press(page, "Download");
  await press(page, "Cancel");
  await expect(page.getByText("Working…")).toBeHidden();
  await page.getByLabel("Only this window").check();
  expect((await download(page, "Download")).subarray(1, 4).toString()).toBe("PNG");
});

test("the keyboard alone moves the hole and zooms", async ({ page }) => {
  await page.goto(PAGE);
  await expect(picture(page)).toBeVisible();
  for (let tabs = 0; tabs < 4; tabs++) await page.keyboard.press("Tab");
  await expect(board(page)).toBeFocused();
  await expect(board(page)).toHaveCSS("outline-style", "solid");
  for (const key of ["ArrowUp", "ArrowLeft", "ArrowDown", "Enter", "+"])
    await page.keyboard.press(key);
  await expect(picture(page)).toHaveAccessibleName(/hole 3,3, 4 x 4 squares/);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test("a tap moves the hole, and two fingers zoom", async ({ page }) => {
    await page.goto(`${PAGE}#k=5&hole=0,0`);
    const { x, y } = await middleOf(page, 32, 16, 16);
    await page.touchscreen.tap(x, y);
    await expect(page).toHaveURL(/hole=16,16/);
    const touch = await page.context().newCDPSession(page);
    for (const [type, apart] of [
      ["touchStart", 30],
      ["touchMove", 60],
      ["touchMove", 120],
    ] as const) {
      const touchPoints = [
        { x: x - apart, y },
        { x: x + apart, y },
      ];
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(page).toHaveURL(/hole=16,16&window=/);
  });

  test("every view fits the width, and every control has a name", async ({ page }) => {
    await page.goto(`${PAGE}#k=63&hole=9223372036854775807,9223372036854775807`);
    for (const name of ["Play", "Check", "Cover"]) {
      await page.getByRole("link", { name }).tap();
      await expect(page.getByRole("link", { name })).toHaveAttribute("aria-current", "page");
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
      for (const control of await page
        .locator(":is(input, select, textarea, button):visible")
        .all()) {
        await expect(control).toHaveAccessibleName(/\w/);
      }
    }
  });
});
