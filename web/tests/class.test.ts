// Check, with the folder of a whole class.

import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import {
  button,
  chess,
  download,
  dropFromDisk,
  inProject,
  PAGE,
  press,
  rowsOf,
  test,
  writeFolder,
} from "./support";

const RIGHT = chess("-k 3 --hole 4,6".split(" ")).toString();
const PREAMBLE = readFileSync(inProject("assets/preamble.ps"), "utf8");

const paths = (page: Page) => page.locator("tbody td:first-child");
const words = (page: Page) => page.locator("tbody td:last-child");

test.beforeEach(({ page }) => page.goto(`${PAGE}#view=check`));

test("no student is lost for the name of a folder", async ({ page }, info) => {
  const names = ["B. C.", "Con", "ends in a space ", "plain", "sent 10:30", "Zoë?"];
  const files = Object.fromEntries(names.map((name) => [`${name}/chess.ps`, RIGHT]));
  const folder = writeFolder(info.outputPath("class"), files);
  await dropFromDisk(page, folder);
  await expect(paths(page)).toHaveText(names.map((name) => `class/${name}/chess.ps`));
  await expect(words(page)).toHaveText(names.map(() => "valid"));

  writeFolder(folder, { "Con/chess.ps": RIGHT.replace("2 5 L1\n", "") });
  await dropFromDisk(page, folder);
  await expect(page.getByText("6 files: 5 valid, 1 wrong")).toBeVisible();
});

test("a drop that might lose students is refused", async ({ page }, info) => {
  const folder = writeFolder(info.outputPath("class"), { "a/1.ps": RIGHT, "b/1.ps": RIGHT });
  await dropFromDisk(page, `${folder}/a`, `${folder}/b`);
  await expect(page.getByRole("alert")).toContainText("Choose a folder");
  await expect(paths(page)).toHaveCount(0);

  await dropFromDisk(page, `${folder}/a/1.ps`, `${folder}/b/1.ps`);
  await expect(words(page)).toHaveText(["valid", "valid"]);
  await expect(page.getByRole("alert")).toBeEmpty();
});

test("a folder can be chosen or dropped, and its rows are named by path", async ({
  page,
}, info) => {
  const files = { "student 10/chess.ps": RIGHT, "student 2/chess.ps": "", ".DS_Store": "x" };
  const folder = writeFolder(info.outputPath("class"), files);
  const expected = ["class/student 2/chess.ps", "class/student 10/chess.ps"];

  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    press(page, "Choose a folder"),
  ]);
  expect(await chooser.element().evaluate((input) => input.isConnected)).toBe(true);
  await chooser.setFiles(folder);
  await expect(paths(page)).toHaveText(expected);
  await expect(page.getByText("2 files: 1 valid, 0 wrong, 1 not judged")).toBeVisible();

  await dropFromDisk(page, writeFolder(folder, { "student 11/": "" }));
  await expect(paths(page)).toHaveText([...expected, "class/student 11"]);
  await expect(words(page)).toHaveText(["not judged", "valid", "no answer"]);
});

test("a folder that holds nothing says so", async ({ page }, info) => {
  await dropFromDisk(page, writeFolder(info.outputPath("class"), { "/": "" }));
  await expect(page.getByText("It is an empty folder")).toBeVisible();
});

test("sources, preambles and documents are counted apart", async ({ page }, info) => {
  const folder = writeFolder(info.outputPath("class"), {
    "a/chess.c": "int main(void) {}",
    "a/preamble.ps": PREAMBLE,
    "b/chess.c": "int main(void) {}",
    "b/chess.ps": RIGHT,
    "b/preamble.ps": PREAMBLE,
    "b/Report.PDF": "%PDF-1.4",
    "c/out.txt": "Segmentation fault",
    "d/preamble.ps": RIGHT,
  });
  await dropFromDisk(page, folder);
  await expect(words(page)).toHaveText(["no answer", "valid", "not judged", "valid"]);
  await expect(page.getByRole("region", { name: "Verdict" })).toContainText("class/b/chess.ps");
  await expect(page.getByText("chess mark")).toBeVisible();

  await expect(button(page, "class/a/chess.c")).toBeHidden();
  await page.getByText("5 other files").click();
  await expect(button(page, "class/a/chess.c")).toBeVisible();

  const rows = rowsOf(await download(page, "Save as CSV"));
  expect(rows.map((cells) => cells.slice(0, 3))).toEqual([
    ["class/a", "no answer", ""],
    ["class/b/chess.ps", "valid", "0"],
    ["class/c/out.txt", "not judged", ""],
    ["class/d/preamble.ps", "valid", "0"],
  ]);
  expect(rows[0]?.[3]).toContain("only chess.c, preamble.ps");
});

const GRID = chess("-k 2 --hole 1,2 -f grid".split(" ")).toString();

test("students in sections and beside a solution each have a row", async ({ page }, info) => {
  const folder = writeFolder(info.outputPath("hw3"), {
    "secA/ada/chess.ps": RIGHT,
    "secA/ada/chess.c": "",
    "secA/bob/chess.c": "",
    "secB/cy/chess.ps": RIGHT,
    "secB/cy/chess.c": "",
    "secB/di/chess.c": "",
    "solution/chess.c": "",
  });
  await dropFromDisk(page, folder);
  await expect(paths(page)).toHaveText([
    "hw3/secA/ada/chess.ps",
    "hw3/secA/bob",
    "hw3/secB/cy/chess.ps",
    "hw3/secB/di",
    "hw3/solution",
  ]);
  await expect(page.getByText("Each folder as deep as hw3/secA/ada")).toBeVisible();
  await expect(page.locator("tbody tr").last()).toContainText("it may belong to no student");
  await expect(page.locator(".total")).not.toContainText("hides empty folders");

  const chosen = page.waitForEvent("filechooser");
  await press(page, "Choose a folder");
  await (await chosen).setFiles(folder);
  await expect(page.locator(".total")).toContainText(
    "3 students without an answer; your browser hides empty folders",
  );
});

test("a student of Canvas who has only a source has a row", async ({ page }, info) => {
  const files = { "ada_11_901_chess.ps": RIGHT, "bob_12_902_chess.c": "" };
  const folder = writeFolder(info.outputPath("flat"), files);
  await dropFromDisk(page, ...Object.keys(files).map((name) => `${folder}/${name}`));
  await expect(paths(page)).toHaveText(["ada_11_901_chess.ps", "bob (12)"]);
  await expect(words(page)).toHaveText(["valid", "no answer"]);
});

test("one student's folders are one row", async ({ page }, info) => {
  const files = {
    "src/chess.c": "",
    "build/chess.ps": RIGHT,
    "build/log.txt": "done",
    "docs/": "",
  };
  await dropFromDisk(page, writeFolder(info.outputPath("ada"), files));
  await expect(paths(page)).toHaveText(["ada/build/chess.ps"]);
});

test("what a file holds decides, and not its name", async ({ page }, info) => {
  const folder = writeFolder(info.outputPath("class"), {
    "ada/output.md": GRID,
    "bob/README.txt": GRID,
    "cyd/onlinetext.html": `<pre>\n${GRID}</pre>`,
    "dia/README.txt": "Sorry, I ran out of time.",
  });
  await dropFromDisk(page, folder);
  await expect(words(page)).toHaveText(["valid", "valid", "valid", "no answer"]);
});

test("a zip file leads to unpacking it, or to the command", async ({ page }, info) => {
  const folder = writeFolder(info.outputPath("class"), { "submissions.zip": "PK" });
  await dropFromDisk(page, `${folder}/submissions.zip`);
  await expect(page.getByRole("region", { name: "Verdict" })).toContainText(/unpack.*chess mark/);
});

test("a folder can be dropped while a picture is enlarged", async ({ page }, info) => {
  const folder = writeFolder(info.outputPath("class"), { "ada/chess.ps": RIGHT });
  await dropFromDisk(page, folder);
  await press(page, "Enlarge");
  await dropFromDisk(page, writeFolder(folder, { "bob/chess.ps": RIGHT }));
  await expect(words(page)).toHaveText(["valid", "valid"]);
  await expect(page.getByRole("alert")).toBeEmpty();
});

/** The file, the student and `counts` of each row, which the table and the CSV must agree on. */
async function marksOf(page: Page): Promise<string[][]> {
  const rows = rowsOf(await download(page, "Save as CSV"));
  await expect(paths(page)).toHaveText(rows.map((cells) => cells[0] ?? ""));
  await expect(page.locator("tbody td:nth-child(3)")).toHaveText(
    rows.map((cells) => cells[6] ?? ""),
  );
  return rows.map((cells) => [cells[0] ?? "", cells[5] ?? "", cells[6] ?? ""]);
}

test("one row counts for each student", async ({ page }, info) => {
  const folder = writeFolder(info.outputPath("class"), {
    "ada/chess.c": "int main(void) {}",
    "ada/chess.txt": "1 1\n1 1\n",
    "ada/out.ps": RIGHT,
    "ada/out.ps.bak": RIGHT,
    "bo/chess.c": "int main(void) {}",
  });
  await dropFromDisk(page, folder);
  await expect(paths(page)).toHaveCount(4);
  expect(await marksOf(page)).toEqual([
    ["class/ada/chess.txt", "ada", ""],
    ["class/ada/out.ps", "ada", "yes"],
    ["class/ada/out.ps.bak", "ada", ""],
    ["class/bo", "bo", "yes"],
  ]);
});

test("of two uploads to Canvas, the later counts", async ({ page }, info) => {
  const files = { "ada_11_901_chess.ps": "", "ada_11_905_chess-1.ps": RIGHT };
  await dropFromDisk(page, writeFolder(info.outputPath("flat"), files));
  await expect(paths(page)).toHaveCount(2);
  expect(await marksOf(page)).toEqual([
    ["flat/ada_11_901_chess.ps", "ada (11)", ""],
    ["flat/ada_11_905_chess-1.ps", "ada (11)", "yes"],
  ]);
});

test("a doubt or a refusal is shown, and loses no source", async ({ page }, info) => {
  const files = { "ada.c": "", "ada.ps": RIGHT, "bo.c": "" };
  await dropFromDisk(page, writeFolder(info.outputPath("loose"), files));
  await expect(paths(page)).toHaveText(["loose/ada.ps", "loose/bo.c"]);
  await expect(page.getByText("its files lie loose in one folder")).toBeVisible();

  writeFolder(info.outputPath("class/C1"), files);
  writeFolder(info.outputPath("class/C2"), { "cy.c": "", "di.c": "" });
  await dropFromDisk(page, info.outputPath("class"));
  const expected = ["C1/ada.ps", "C1/bo.c", "C2/cy.c", "C2/di.c"];
  await expect(paths(page)).toHaveText(expected.map((path) => `class/${path}`));
  await expect(page.getByText("it may be several students")).toHaveCount(4);
  expect(rowsOf(await download(page, "Save as CSV"))[0]?.[3]).toContain("several students");
});

test("a source and a page in folders side by side are not merged", async ({ page }, info) => {
  const files = { "ada/a.c": "main", "late/bo/a.c": "main", "late/cy/a.ps": RIGHT };
  await dropFromDisk(page, writeFolder(info.outputPath("class"), files));
  await expect(paths(page)).toHaveText(["class/ada", "class/late/bo/a.c", "class/late/cy/a.ps"]);
  await expect(page.getByText("it may be several students")).toHaveCount(2);
});
