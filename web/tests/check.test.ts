import { readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { chess, download, inProject, PAGE, test, type } from "./support";

const GRID = "1 1 2 2\n1 0 3 2\n4 3 3 5\n4 4 5 5\n";

test.beforeEach(({ page }) => page.goto(`${PAGE}#view=check`));

test("a file gets the command's faults, likely cause and departure, beside its picture", async ({
  page,
}) => {
  await expect(page.getByText("Files never leave your browser.")).toBeVisible();
  for (const name of ["overlap.ps", "from-one.ps"]) {
    const path = inProject(`tests/cases/${name}`);
    const lines = chess(["check", path]).toString().trim().split("\n");
    expect(lines.length).toBeGreaterThan(2);
    await page.getByLabel("Files", { exact: true }).setInputFiles(path);
    for (const line of lines) {
      const message = line
        .slice(path.length)
        .replace(/^:(\d+)/, "line $1")
        .replace(/^: /, "");
      await expect(page.getByRole("region", { name: "Verdict" })).toContainText(
        message.replaceAll("`", ""),
        { ignoreCase: true },
      );
    }
    const picture = page.getByRole("img", { name: "faults marked" });
    await expect(picture).toBeVisible();
    await expect(picture).not.toHaveJSProperty("naturalWidth", 0);
  }
});

test("pasted text is judged against the size, the hole and its numbering", async ({ page }) => {
  await page.getByLabel("Or paste text").fill(GRID);
  await expect(page.getByText("Valid: 4×4 board, hole 1,2, 5 tiles")).toBeVisible();
  await type(page, "Hole", "1,1");
  await expect(page.getByText("use “row, col. from 0” under Hole counts as")).toBeVisible();
  await page.getByLabel("Hole counts as").selectOption("rc0");
  await expect(page.getByText("Valid:")).toBeVisible();
  await type(page, "Size", "8");
  await expect(page.getByText("it should be 8×8")).toBeVisible();
  await type(page, "Hole", "8,8");
  await expect(page.getByRole("alert")).toContainText(
    "rows run from 0 to 7 and columns from 0 to 7",
  );
});

test("many files get the command's verdicts, in a table and as CSV", async ({ page }) => {
  const paths = ["tests/cases", "tests/outputs"].flatMap((folder) =>
    readdirSync(inProject(folder))
      .filter((name) => !["README.md", "source-code.txt"].includes(name))
      .map((name) => inProject(`${folder}/${name}`)),
  );
  const records = chess(["check", "--json", ...paths])
    .toString()
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const words = records.map((it) => (it.valid ? "valid" : it.error ? "not judged" : "wrong"));
  await page.getByLabel("Files", { exact: true }).setInputFiles(paths);
  await expect(page.locator("tbody td:last-child")).toHaveText(words);
  await page.getByRole("button", { name: "ragged.txt" }).click();
  await expect(page.getByText("Line 3: this row has 3 labels")).toBeVisible();
  const rows = (await download(page, "Save as CSV")).toString().trim().split("\r\n").slice(1);
  expect(rows.map((row) => row.split('","')[1])).toEqual(words);
});

test("the names and the text of dropped files stay text", async ({ page }) => {
  const listing = readFileSync(inProject("tests/cases/bare.ps"), "utf8").replace(
    "show",
    "<img src=x>\nshow",
  );
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    for (const name of ["<b>a</b>", '=1+"1"']) transfer.items.add(new File([text], name));
    return transfer;
  }, listing);
  await page.dispatchEvent("body", "drop", { dataTransfer });
  await expect(page.getByRole("button", { name: "<b>a</b>" })).toBeVisible();
  await expect(page.getByText("<img src=x>")).toBeVisible();
  expect((await download(page, "Save as CSV")).toString()).toContain(`\r\n"'=1+""1""","wrong"`);
});

test("a huge file gets a message, and the page keeps working", async ({ page }, info) => {
  const path = info.outputPath("huge.ps");
  writeFileSync(path, "");
  truncateSync(path, 300 * 2 ** 20);
  await page.getByLabel("Files", { exact: true }).setInputFiles(path);
  await expect(page.getByText("larger than 256 MiB")).toBeVisible();
  await page.getByLabel("Or paste text").fill("65536 D 0 0 H showpage");
  await expect(page.getByText("There is no picture")).toBeVisible();
  await page.getByLabel("Or paste text").fill(GRID);
  await expect(page.getByText("Valid:")).toBeVisible();
});
