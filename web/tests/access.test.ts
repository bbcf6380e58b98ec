// axe finds nothing in any view, in light or in dark.

import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { chess, drop, PAGE, press, tab, test, typeKeys } from "./support";

async function expectNoViolation(page: Page) {
  const { violations, passes } = await new AxeBuilder({ page }).analyze();
  expect(passes.length).toBeGreaterThan(0);
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`)).toEqual([]);
}

for (const colorScheme of ["light", "dark"] as const) {
  test(`every view passes axe in ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.goto(PAGE);
    await press(page, "To the hole");
    await typeKeys(page, "Go to square", "9,9");
    await expectNoViolation(page);

    await tab(page, "Play").click();
    await press(page, "Hint");
    await expect(page.locator(".hint")).toBeVisible();
    await expectNoViolation(page);

    const right = chess("-k 3 --hole 4,6".split(" ")).toString();
    await drop(page, { "a.ps": right.replace("2 5 L1\n", ""), "b.ps": right, "c.ps": "" });
    await expect(page.getByRole("img", { name: "faults marked" })).toBeVisible();
    await expect(page.getByText("1 valid, 1 wrong, 1 not judged")).toBeVisible();
    await expectNoViolation(page);
  });
}
