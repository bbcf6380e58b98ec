// Opens the built page from `file://`, and runs the command that it must agree with.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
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
