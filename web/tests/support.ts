// Opens the built page from `file://`, and runs the command that it must agree with.

import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { test as base, expect, type Page } from "@playwright/test";

export const inProject = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const PAGE = new URL("../dist/chess.html", import.meta.url).href;

/** Every test also requires that the page makes no request and logs no error. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const troubles: string[] = [];
    page.on("request", (request) => {
      if (!/^(blob|data):/.test(request.url()) && !request.url().startsWith(PAGE))
        troubles.push(request.url());
    });
    page.on("pageerror", (error) => troubles.push(error.message));
    page.on("console", (message) => message.type() === "error" && troubles.push(message.text()));
    await use(page);
    expect(troubles).toEqual([]);
  },
});

export function chess(args: string[], input?: string): Buffer {
  const run = spawnSync(inProject("target/debug/chess"), args, { input, maxBuffer: 1 << 28 });
  if (run.error) throw run.error;
  return run.stdout;
}

export const board = (page: Page) => page.getByRole("application");
export const picture = (page: Page) => board(page).getByRole("img");

/** The middle of a square of a board without labels that is `side` squares across. */
export async function middleOf(page: Page, side: number, x: number, y: number) {
  await expect(picture(page)).toBeVisible();
  const box = await board(page).boundingBox();
  if (!box) throw new Error("the board is not on the screen");
  return {
    x: box.x + ((x + 0.5) * box.width) / side,
    y: box.y + (1 - (y + 0.5) / side) * box.height,
  };
}

export async function click(page: Page, side: number, x: number, y: number) {
  const at = await middleOf(page, side, x, y);
  await page.mouse.click(at.x, at.y);
}

export async function type(page: Page, label: string, text: string) {
  const field = page.getByLabel(label, { exact: true }).filter({ visible: true });
  await field.fill(text);
  await field.press("Enter");
}

export const press = (page: Page, name: string) =>
  page.getByRole("button", { name, exact: true }).click();

export async function download(page: Page, button: string): Promise<Buffer> {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return readFileSync(await file.path());
}

export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true };

export const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const tab = (page: Page, name: string) => page.getByRole("link", { name, exact: true });

/** Replaces a field's text key by key, as a person does, and presses no Enter. */
export async function typeKeys(page: Page, label: string, text: string) {
  await field(page, label).selectText();
  await page.keyboard.press("Backspace");
  await page.keyboard.type(text);
}

export async function tap(page: Page, side: number, x: number, y: number) {
  const at = await middleOf(page, side, x, y);
  await page.touchscreen.tap(at.x, at.y);
}

/** Puts fingers on the screen at the first places, moves them through the rest, and lifts them. */
export async function slide(page: Page, path: { x: number; y: number }[][]) {
  const touch = await page.context().newCDPSession(page);
  for (const [index, touchPoints] of path.entries()) {
    const type = index === 0 ? "touchStart" : "touchMove";
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** What the command that the page shows would write to its file. */
export async function outputOfShownCommand(page: Page): Promise<Buffer> {
  const words = (await field(page, "The same as a command").innerText()).split(" ");
  const extension = words.at(-1)?.split(".")[1] ?? "";
  return chess([...words.slice(1, -2), "-f", extension]);
}

/** Drops files, given by their names and their texts. */
export async function drop(page: Page, files: Record<string, string>) {
  const dataTransfer = await page.evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const [name, text] of Object.entries(files)) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await page.dispatchEvent("body", "drop", { dataTransfer });
}

/** Drops files and folders of this machine, as a file manager does. */
export async function dropFromDisk(page: Page, ...paths: string[]) {
  await page.locator(".stage").waitFor();
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: paths, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await browser.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
  }
}

/** Writes files, given by their paths and their texts. A path that ends in `/` is an empty folder. */
export function writeFolder(folder: string, files: Record<string, string>): string {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(`${folder}/${path.slice(0, path.lastIndexOf("/") + 1)}`, { recursive: true });
    if (!path.endsWith("/")) writeFileSync(`${folder}/${path}`, text);
  }
  return folder;
}

/** The cells of a CSV's rows, less its headings. */
export function rowsOf(csv: Buffer): string[][] {
  const lines = csv.toString().trim().split("\r\n").slice(1);
  return lines.map((line) => line.slice(1, -1).split('","'));
}

/** The number of tiles is shown only while the mouse is off the board. */
export async function expectLaid(page: Page, tiles: number) {
  await page.mouse.move(0, 0);
  await expect(page.getByText(new RegExp(`^${tiles} tiles? laid`))).toBeVisible();
}
