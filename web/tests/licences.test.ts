import { execSync } from "node:child_process";
import { expect } from "@playwright/test";
import { inProject, PAGE, press, test } from "./support";

const linesOf = (command: string) =>
  execSync(command, { cwd: inProject("web") })
    .toString()
    .trim()
    .split("\n");

test("one link shows the notice of every crate and package in the page", async ({ page }) => {
  await page.goto(PAGE);
  await page.getByRole("link", { name: "Licences" }).click();
  const notices = await page.getByRole("dialog").innerText();

  const tree = "cargo tree --locked --target wasm32-unknown-unknown --edges normal --prefix none";
  const crates = linesOf(tree).map((line) => line.split(" ").slice(0, 2).join(" "));
  const packages = linesOf("npm ls --omit=dev --all --parseable").slice(1);
  const names = [
    ...crates.slice(1).map((crate) => ` - ${crate.replace(" v", " ")}\n`),
    ...packages.map((path) => ` - ${path.split("node_modules/").at(-1)}@`),
    "Copyright © WHATWG",
  ];
  expect(names.length).toBeGreaterThan(20);
  expect(names.filter((name) => !notices.includes(name))).toEqual([]);

  await press(page, "Close");
  await expect(page.getByRole("dialog")).toBeHidden();
});
