// The page on hosts that forbid some of what it uses. Browsers log each refusal as an error.

import { readdirSync, readFileSync } from "node:fs";
import { expect, type Page, test } from "@playwright/test";
import { dropFromDisk, inProject, picture, press } from "./support";

const HTML = readFileSync(inProject("web/dist/chess.html"), "utf8");
const ADVICE = "download this file and open it";

/** Opens the page as a host with this policy would serve it. No request leaves the browser. */
async function openUnder(page: Page, policy: string) {
  const headers = { "Content-Security-Policy": policy };
  await page.route("**", (route) =>
    route.fulfill({ body: HTML, contentType: "text/html", headers }),
  );
  await page.goto("https://host.invalid/chess.html");
}

for (const [what, policy] of Object.entries({
  scripts: "script-src 'none'",
  WebAssembly: "script-src 'unsafe-inline'",
})) {
  test(`without ${what}, it says what to do`, async ({ page }) => {
    await openUnder(page, policy);
    await expect(page.getByText(ADVICE)).toBeVisible();
  });
}

test("without workers it draws, and a download says what to do", async ({ page }) => {
  await openUnder(page, "worker-src 'none'");
  await expect(picture(page)).toBeVisible();
  await press(page, "Download");
  await expect(page.getByRole("alert")).toContainText(ADVICE);
});

test("it works in a frame that has no address and no storage", async ({ page }) => {
  await page.setContent('<iframe sandbox="allow-scripts" width="1000" height="700"></iframe>');
  await page.locator("iframe").evaluate((frame: HTMLIFrameElement, html) => {
    frame.srcdoc = html;
  }, HTML);
  const frame = page.frameLocator("iframe");
  await frame.getByLabel("Order k").fill("4");
  await frame.getByRole("link", { name: "Play" }).click();
  await frame.getByRole("button", { name: "Finish it" }).click();
  await expect(frame.getByText("Done! The board is covered by 85 tiles.")).toBeVisible();
});

test("a folder can be dropped on a page that a host serves", async ({ page }) => {
  await openUnder(page, "");
  await expect(picture(page)).toBeVisible();
  await dropFromDisk(page, inProject("tests/cases"));
  const files = readdirSync(inProject("tests/cases")).length;
  await expect(page.getByText(new RegExp(`^${files} files: .* judged$`))).toBeVisible();
  await press(page, "cases/overlap.ps");
  await expect(page.getByRole("region", { name: "Verdict" })).toContainText("Wrong");
});
