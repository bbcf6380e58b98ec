// Cover, for someone who presses no Enter and does not wait.

import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import {
  button,
  chess,
  download,
  field,
  inProject,
  outputOfShownCommand,
  PAGE,
  PHONE,
  picture,
  press,
  tab,
  tap,
  test,
  typeKeys,
} from "./support";

async function tabAndType(page: Page, text: string) {
  await page.keyboard.press("Tab");
  await page.keyboard.type(text);
}

test("a board that is passed on the way changes no other field", async ({ page }) => {
  await page.goto(`${PAGE}#k=3&hole=4,6&style=level&step=2`);
  await typeKeys(page, "Width", "64");
  await tabAndType(page, "64");
  await expect(field(page, "Hole")).toHaveValue("4,6");
  await expect(page).toHaveURL(/#k=6&hole=4,6&style=level$/);
});

test("a step and a window belong to their board", async ({ page }) => {
  await page.goto(`${PAGE}#k=4&hole=4,6&step=2`);
  await press(page, "Zoom in");
  for (const order of ["5", "4"]) {
    await typeKeys(page, "Order k", order);
    const command = `chess -k ${order} --hole 4,6 -o chess.svg`;
    await expect(field(page, "The same as a command")).toHaveText(command);
  }
  await field(page, "Step").fill("0");
  await typeKeys(page, "Width", "9");
  await tabAndType(page, "5");
  await typeKeys(page, "Hole", "");
  expect(await download(page, "Download")).toEqual(chess("-n 9x5 -f svg".split(" ")));
  await field(page, "Step").fill("0");
  await expect(page.getByText("Step 0: the board is bare")).toBeVisible();
});

test("the page never rewrites what is typed", async ({ page }) => {
  await page.goto(PAGE);
  await typeKeys(page, "Width", "5");
  await tabAndType(page, "5");
  await tabAndType(page, "1,2");
  await expect(field(page, "Hole")).toHaveValue("1,2");
  await typeKeys(page, "Hole", "(2, 2)");
  await tab(page, "Play").click();
  await page.goBack();
  await expect(tab(page, "Cover")).toHaveAttribute("aria-current", "page");
  await expect(field(page, "Hole")).toHaveValue("(2, 2)");
});

test("a hole that is off the board is kept until it fits", async ({ page }) => {
  await page.goto(PAGE);
  await typeKeys(page, "Hole", "40,50");
  await expect(page.locator(".panel")).toContainText("The hole is off the 8×8 board");
  await typeKeys(page, "Order k", "6");
  await expect(picture(page)).toHaveAccessibleName(/64 x 64 board with hole 40,50/);
  await expect(page.getByRole("alert")).toBeEmpty();
});

test("nothing is saved while a field is wrong", async ({ page }) => {
  let downloads = 0;
  page.on("download", () => downloads++);
  await page.goto(`${PAGE}#k=6&hole=4,6`);
  await typeKeys(page, "Hole", "70,6");
  await press(page, "Download");
  await expect(page.getByRole("alert")).toContainText("Nothing was saved: the hole is off the 64");
  await expect(field(page, "The same as a command")).toBeEmpty();
  await press(page, "Pick one that works");
  expect(await download(page, "Download")).toEqual(chess("-k 6 --seed 1 -f svg".split(" ")));
  expect(downloads).toBe(1);
});

test("a board can be saved as soon as it can be covered", async ({ page }) => {
  await page.goto(`${PAGE}#n=5x5&hole=1,2`);
  await typeKeys(page, "Hole", "2,2");
  expect(await download(page, "Download")).toEqual(chess("-n 5 --hole 2,2 -f svg".split(" ")));
});

test("a link's window is that of --window, and a bad part loses only itself", async ({ page }) => {
  await page.goto(`${PAGE}#k=6&hole=4,6&window=16,8`);
  const expected = chess("-k 6 --hole 4,6 --window 16,8 -f svg".split(" "));
  await page.getByLabel("Only this window").check();
  expect(await download(page, "Download")).toEqual(expected);
  await page.goto(`${PAGE}#k=5&hole=7,9.`);
  await expect(picture(page)).toHaveAccessibleName(/32 x 32 board with hole 7,9$/);
  await page.goto(`${PAGE}#k=4&hole=1,2&style=red&step=2`);
  await expect(picture(page)).toHaveAccessibleName(/16 x 16 board with hole 1,2, step 2 of 4/);
  await expect(page.getByRole("alert")).toContainText("The link’s style is left out");
});

test("Go to and To the hole show that square, large enough to see", async ({ page }) => {
  await page.goto(`${PAGE}#k=8&hole=4,6`);
  await press(page, "To the hole");
  await expect(picture(page)).toHaveAccessibleName(/32 x 32 squares from 0,0/);
  await expect(page.getByText("4 6 H at square 4,6")).toBeVisible();
  await typeKeys(page, "Go to square", "200,100");
  await expect(picture(page)).toHaveAccessibleName(/32 x 32 squares from 0,0/);
  await page.keyboard.press("Enter");
  await expect(picture(page)).toHaveAccessibleName(/32 x 32 squares from 184,84/);
  await expect(page.locator(".mark")).toBeVisible();
});

test("Back undoes all the keystrokes in one field, and a reload keeps them", async ({ page }) => {
  await page.goto(`${PAGE}#k=3&hole=4,6`);
  await typeKeys(page, "Order k", "12");
  await page.reload();
  await expect(field(page, "Order k")).toHaveValue("12");
  await page.goBack();
  await expect(field(page, "Order k")).toHaveValue("3");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap on Download saves the board of the fields", async ({ page }) => {
    await page.goto(PAGE);
    await field(page, "Format").selectOption("ps");
    await typeKeys(page, "Order k", "6");
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Download").tap(),
    ]);
    const saved = readFileSync(await file.path());
    expect(saved).toEqual(readFileSync(inProject("tests/golden/chess.ps")));
    expect(saved).toEqual(await outputOfShownCommand(page));
  });

  test("the slider, the zoom and the tabs take the board of the fields", async ({ page }) => {
    await page.goto(PAGE);
    await typeKeys(page, "Order k", "6");
    await field(page, "Step").tap();
    await expect(picture(page)).toHaveAccessibleName(/step 3 of 6/);
    await typeKeys(page, "Order k", "7");
    await button(page, "Zoom in").tap();
    await expect(picture(page)).toHaveAccessibleName(/128 x 128 board .* 64 x 64 squares/);
    await typeKeys(page, "Order k", "4");
    await tab(page, "Play").tap();
    await expect(picture(page)).toHaveAccessibleName(/16 x 16 board/);
  });

  test("a tap on a huge board reads a tile's line, which can be copied", async ({ page }) => {
    await page.goto(`${PAGE}#k=63&hole=4,6&window=9223372036854775000,9223372036854775000,8,8`);
    await tap(page, 8, 2, 3);
    const args = "at 9223372036854775002,9223372036854775003 -k 63 --hole 4,6";
    const line = chess(args.split(" ")).toString().trim();
    await expect(page.getByText(line)).toBeInViewport({ ratio: 1 });
    await expect(field(page, "Hole")).toHaveValue("4,6");
    await button(page, "Copy").tap();
    await expect(button(page, "Copied")).toBeVisible();
    await field(page, "Go to square").press("ControlOrMeta+v");
    await expect(field(page, "Go to square")).toHaveValue(line);

    await page.getByLabel("only reads the tile").uncheck();
    await tap(page, 8, 0, 0);
    await expect(field(page, "Hole")).toHaveValue("9223372036854775000,9223372036854775000");
  });
});
