// Check, for a teacher with a class to mark.

import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import {
  button,
  chess,
  download,
  drop,
  field,
  PAGE,
  press,
  rowsOf,
  tab,
  test,
  typeKeys,
} from "./support";

const RIGHT = chess("-k 3 --hole 4,6".split(" ")).toString();
const WITH_A_TURNED_TILE = RIGHT.replace("2 5 L1\n", "2 5 L2\n");

const verdict = (page: Page) => page.getByRole("region", { name: "Verdict" });
const words = (page: Page) => page.locator("tbody td:last-child");

/** Makes the check of a file whose name starts with `slow` last until `release` is called. */
async function holdSlowFiles(page: Page) {
  const gate = await page.evaluateHandle(() => {
    const gate = { release() {} };
    const released = new Promise<void>((resolve) => {
      gate.release = resolve;
    });
    const read = File.prototype.arrayBuffer;
    File.prototype.arrayBuffer = async function (this: File) {
      if (this.name.startsWith("slow")) await released;
      return read.call(this);
    };
    return gate;
  });
  return { release: () => gate.evaluate((gate) => gate.release()) };
}

const WITH_A_SLOW_LOG = {
  "slow.log": "1\n".repeat(100_000),
  "a.ps": RIGHT,
  "b.ps": WITH_A_TURNED_TILE,
};

test.beforeEach(async ({ page }) => {
  await page.goto(`${PAGE}#view=check`);
  await expect(field(page, "Files")).toBeVisible();
});

test("Save as CSV waits, and saves every row for the board of the fields", async ({ page }) => {
  const names = Array.from({ length: 20 }, (_, index) => `${index}.ps`);
  await drop(page, Object.fromEntries(names.map((name) => [name, RIGHT])));
  await typeKeys(page, "Size", "8");
  await typeKeys(page, "Hole", "4,6");
  const set = "8×8, hole 4,6 (x, y from 0)";
  const expected = names.map((name) => [name, "valid", "0", "", set, name, "yes"]);
  expect(rowsOf(await download(page, "Save as CSV"))).toEqual(expected);
});

test("a long log shows progress, and finished rows open meanwhile", async ({ page }) => {
  const slow = await holdSlowFiles(page);
  await drop(page, WITH_A_SLOW_LOG);
  await expect(page.getByText("Working… file 3 of 3, slow.log")).toBeVisible();
  await press(page, "b.ps");
  await expect(verdict(page)).toContainText("Wrong");
  await expect(page.getByRole("img", { name: "faults marked" })).toBeVisible();

  // Neither a download nor a change of view ends the check that a click on Save waits for.
  await press(page, "Save as CSV");
  await tab(page, "Cover").click();
  await download(page, "Download");
  const [file] = await Promise.all([page.waitForEvent("download"), slow.release()]);
  const rows = rowsOf(readFileSync(await file.path()));
  expect(rows.map((cells) => cells[1])).toEqual(["not judged", "valid", "wrong"]);
});

test("a double click on Save waits, and saves once, with what the table shows", async ({
  page,
}) => {
  let downloads = 0;
  page.on("download", () => downloads++);
  const slow = await holdSlowFiles(page);
  await typeKeys(page, "Size", "4");
  await drop(page, WITH_A_SLOW_LOG);
  await button(page, "Save as CSV").dblclick();
  await expect(button(page, "Waiting to save…")).toBeVisible();
  await typeKeys(page, "Size", "8");
  const [file] = await Promise.all([page.waitForEvent("download"), slow.release()]);
  const rows = rowsOf(readFileSync(await file.path()));
  await expect(words(page)).toHaveText(rows.map((cells) => `${cells[1]}`));
  expect(rows[1]).toEqual(["a.ps", "valid", "0", "", "8×8, any hole", "a.ps", "yes"]);

  await button(page, "Save as CSV").dblclick();
  await press(page, "a.ps");
  await download(page, "Save picture");
  expect(downloads).toBe(3);
});

test("a link sets the board, and a board that is set outlives a reload", async ({ page }) => {
  await page.goto(`${PAGE}#view=check&k=6&hole=4,6`);
  await drop(page, { "a.ps": chess("-k 5 --hole 4,6".split(" ")).toString() });
  await expect(verdict(page)).toContainText("it should be 64×64");

  await typeKeys(page, "Size", "9x5");
  await typeKeys(page, "Hole", "none");
  await field(page, "Hole counts as").selectOption("rc1");
  await expect(page).toHaveURL(/#view=check&n=9x5&hole=none&hole-as=rc1$/);
  const link = page.url();
  for (const open of [
    () => page.reload(),
    () => page.goto("about:blank").then(() => page.goto(link)),
  ]) {
    await open();
    await expect(field(page, "Size")).toHaveValue("9x5");
    await expect(field(page, "Hole")).toHaveValue("none");
    await expect(field(page, "Hole counts as")).toHaveValue("rc1");
  }
  await drop(page, { "a.ps": chess("-n 9x5".split(" ")).toString() });
  await expect(verdict(page)).toContainText("Valid");
});

test("nothing passes for a link whose board is bad", async ({ page }) => {
  for (const board of ["k=six", "n=8x", "k=3&hole=9,9"]) {
    await page.goto(`${PAGE}#view=check&${board}`);
    await drop(page, { "a.ps": RIGHT });
    await expect(words(page)).toHaveText(["not checked"]);
    await expect(page.getByRole("alert")).not.toBeEmpty();
  }
});

test("Tab through the paste box leaves the open file open", async ({ page }) => {
  await field(page, "Or paste text").fill("1 1\n1 0\n");
  await drop(page, { "b.ps": WITH_A_TURNED_TILE });
  await expect(verdict(page)).toContainText("Wrong");
  await button(page, "Choose a folder").press("Tab");
  await expect(field(page, "Or paste text")).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(verdict(page)).toContainText("b.ps");
  await expect(verdict(page)).toContainText("Wrong");
});

test("a refusal goes when its cause does", async ({ page }) => {
  await press(page, "Save as CSV");
  await expect(page.getByRole("alert")).toContainText("Nothing was saved");
  await drop(page, { "a.ps": RIGHT });
  await expect(page.getByRole("alert")).toBeEmpty();
});

test("the picture has a key, and can be enlarged and saved", async ({ page }) => {
  await drop(page, { "b.ps": WITH_A_TURNED_TILE });
  for (const ring of ["Small red ring", "Large red ring", "black ring"]) {
    await expect(verdict(page)).toContainText(ring);
  }
  expect((await download(page, "Save picture")).toString()).toContain("<svg");
  await press(page, "Enlarge");
  const widthOf = async (name: string) => (await page.getByAltText(name).boundingBox())?.width ?? 0;
  await expect
    .poll(() => widthOf("enlarged"))
    .toBeGreaterThan(1.5 * (await widthOf("faults marked")));
  await press(page, "Close");
  await expect(page.getByAltText("enlarged")).toBeHidden();
});

test("after Cancel, unchecked files are rows that say so", async ({ page }) => {
  const slow = await holdSlowFiles(page);
  await drop(page, WITH_A_SLOW_LOG);
  await expect(words(page)).toHaveText(["not checked", "valid", "wrong"]);
  await press(page, "Cancel");
  const [first] = rowsOf(await download(page, "Save as CSV"));
  expect(first?.slice(0, 2)).toEqual(["slow.log", "not checked"]);
  await slow.release();
  await press(page, "Check the rest");
  await expect(words(page)).toHaveText(["not judged", "valid", "wrong"]);
});

test("no verdict is shown or saved while a field is wrong", async ({ page }) => {
  await drop(page, { "a.ps": RIGHT });
  await expect(verdict(page)).toContainText("Valid");
  await typeKeys(page, "Hole", "four");
  await drop(page, { "b.ps": WITH_A_TURNED_TILE });
  await expect(button(page, "b.ps")).toBeVisible();
  await expect(verdict(page)).toBeEmpty();
  await press(page, "Save as CSV");
  await expect(page.getByRole("alert")).toContainText("Nothing was saved: the hole is not X,Y");
  await typeKeys(page, "Hole", "4,6");
  await expect(verdict(page)).toContainText("Wrong");
  await expect(page.getByRole("alert")).toBeEmpty();
});

test("a row opens after text was pasted, and the text stays", async ({ page }) => {
  await field(page, "Or paste text").fill("1 1\n1 0\n");
  await drop(page, { "a.ps": RIGHT, "b.ps": WITH_A_TURNED_TILE });
  await press(page, "b.ps");
  await expect(verdict(page)).toContainText("Wrong");
  await expect(words(page)).toHaveText(["valid", "wrong"]);
  await field(page, "Or paste text").click();
  await expect(verdict(page)).toContainText("Valid: 2×2 board");
});

test("the CSV gives the main fault first, and the board that was set", async ({ page }) => {
  await drop(page, { "a.ps": WITH_A_TURNED_TILE });
  await typeKeys(page, "Hole", "1,1");
  const [cells] = rowsOf(await download(page, "Save as CSV"));
  expect(cells?.[3]).toMatch(/^the hole is 4,6, but it should be 1,1.* \| .*2 5 L2/);
  expect(cells?.[4]).toBe("any size, hole 1,1 (x, y from 0)");
});

test("no cell starts a formula where a spreadsheet splits at semicolons", async ({ page }) => {
  await drop(page, { "x;=1+1": RIGHT.replace("2 5 L1\n", '2 5 L1\nx;"=2+2;@A1\n') });
  const csv = (await download(page, "Save as CSV")).toString();
  expect(csv).toContain("=2+2");
  expect(csv.split(";").filter((cell) => /^[\s"]*[=+\-@]/.test(cell))).toEqual([]);
});

test("advice names the page's controls", async ({ page }) => {
  await field(page, "Or paste text").fill(chess("-n 9x5 -f grid".split(" ")).toString());
  await expect(verdict(page)).toContainText("set Size to 9x5");
  await typeKeys(page, "Size", "5x9");
  await expect(verdict(page)).toContainText("Size gives the width first");
});

test("one missing tile of a 64×64 board gets a large red ring", async ({ page }) => {
  const listing = chess("-k 6 --hole 4,6".split(" ")).toString();
  const line = chess("at 40,20 -k 6 --hole 4,6".split(" ")).toString();
  await drop(page, { "a.ps": listing.replace(`\n${line}`, "\n") });
  const image = page.getByRole("img", { name: "faults marked" });
  const redShare = await image.evaluate(async (image: HTMLImageElement) => {
    await image.decode();
    const side = 300;
    const canvas = new OffscreenCanvas(side, side).getContext("2d");
    canvas?.drawImage(image, 0, 0, side, side);
    const bytes = canvas?.getImageData(0, 0, side, side).data ?? [];
    let red = 0;
    for (let at = 0; at < bytes.length; at += 4) {
      if (Number(bytes[at]) > 190 && Number(bytes[at + 1]) < 70) red++;
    }
    return red / side ** 2;
  });
  // The three bare squares are less than a thousandth of the board.
  expect(redShare).toBeGreaterThan(0.002);
});
