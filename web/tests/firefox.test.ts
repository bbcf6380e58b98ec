// The main paths in the system's Firefox. Playwright needs a build of its own, so Puppeteer drives
// it.

import { execSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import puppeteer, { type Browser, type Page } from "puppeteer-core";
import { chess, inProject, PAGE, rowsOf } from "./support";

/** The value of `browser.download.folderList` that means `browser.download.dir`. */
const CUSTOM_FOLDER = 2;

let downloads: string;
let browser: Browser;
let page: Page;

test.beforeAll(async () => {
  downloads = mkdtempSync(join(tmpdir(), "chess-"));
  const found = () => execSync("command -v firefox-esr || command -v firefox").toString().trim();
  browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? found(),
    defaultViewport: { width: 1280, height: 800 },
    extraPrefsFirefox: {
      "browser.download.folderList": CUSTOM_FOLDER,
      "browser.download.dir": downloads,
    },
  });
});

test.afterAll(async () => {
  await browser.close();
  rmSync(downloads, { recursive: true });
});

async function open(link: string) {
  page = await browser.newPage();
  await page.goto(`${PAGE}#${link}`);
  await page.waitForSelector(".stage");
}

const press = (name: string) => page.locator(`button::-p-text(${name})`).click();
const answer = () => page.$eval(".answer", (box) => box.textContent);

async function type(label: string, text: string) {
  const field = await page.waitForSelector(`label::-p-text(${label})`);
  await field?.$eval("input", (input) => {
    input.focus();
    input.select();
  });
  await page.keyboard.type(text);
}

async function clickSquare(side: number, x: number, y: number) {
  const box = await (await page.waitForSelector(".board"))?.boundingBox();
  if (!box) throw new Error("the board is not on the screen");
  const square = box.width / side;
  await page.mouse.click(box.x + (x + 0.5) * square, box.y + (side - y - 0.5) * square);
}

function saved(name: string): Buffer {
  const path = join(downloads, name);
  return existsSync(path) ? readFileSync(path) : Buffer.of();
}

test("Cover saves the board that was typed and clicked", async () => {
  await open("k=3&hole=4,6");
  await type("Order k", "4");
  await clickSquare(16, 9, 2);
  await press("Download");
  await expect.poll(() => saved("chess.svg")).toEqual(chess("-k 4 --hole 9,2 -f svg".split(" ")));
});

test("Play keeps a game over a reload, and finishes it", async () => {
  await open("view=play&k=2&hole=1,2");
  await clickSquare(4, 0, 3);
  await page.mouse.move(0, 0);
  await page.reload();
  await press("Can this be finished?");
  await expect.poll(answer).toContain("Yes, with 4 more tiles.");
  await press("Finish it");
  await expect.poll(answer).toContain("Done!");
});

test("Check judges and draws files, and saves their marks", async () => {
  await open("view=check");
  const input = await page.waitForSelector("input[type=file]");
  await input?.uploadFile(inProject("tests/cases/overlap.ps"), inProject("tests/golden/chess.ps"));
  await press("Save as CSV");
  const words = () => rowsOf(saved("marks.csv")).map((cells) => cells[1]);
  await expect.poll(words).toEqual(["wrong", "valid"]);
  expect(await answer()).toContain("Wrong");
  const image = await page.waitForSelector("img.stage");
  await expect.poll(() => image?.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
});
