// Random actions with no pauses. Afterwards the download is the shown command's output, the CSV has
// a row for each file, and no game is lost.

import { expect, type Page } from "@playwright/test";
import fc from "fast-check";
import {
  chess,
  click,
  download,
  drop,
  field,
  outputOfShownCommand,
  PAGE,
  press,
  rowsOf,
  tab,
  test,
  typeKeys,
} from "./support";

const SEED = 1;
const RUNS = 8;
const ACTIONS_PER_RUN = 16;

const LISTING = chess("-k 3 --hole 4,6".split(" ")).toString();

/** What the page must remember. */
interface Model {
  files: string[];
  /** The number of tiles on the board of each order, whose hole is 0,0. */
  tiles: Map<number, number>;
}

interface Action {
  name: string;
  run(page: Page, model: Model): Promise<unknown>;
}

/** An action that first opens a view. */
function inView(view: string, name: string, run: Action["run"]): Action {
  return {
    name: `${view}: ${name}`,
    async run(page, model) {
      await tab(page, view).click();
      await run(page, model);
    },
  };
}

function typing(view: string, label: string, texts: string[]) {
  return fc.constantFrom(...texts).map((text) => {
    return inView(view, `type "${text}" as ${label}`, (page) => typeKeys(page, label, text));
  });
}

function choosing(label: string, values: string[]) {
  return fc.constantFrom(...values).map((value) => {
    return inView("Cover", `choose ${value}`, (page) => field(page, label).selectOption(value));
  });
}

async function openGame(page: Page, order: number) {
  await typeKeys(page, "Order k", `${order}`);
  await typeKeys(page, "Hole", "0,0");
}

/** Lays L1 along the top edge, or undoes the last one if that is full. */
const playing = fc.constantFrom(2, 3, 4).map((order) => {
  return inView("Play", `move at order ${order}`, async (page, model) => {
    const side = 2 ** order;
    const laid = model.tiles.get(order) ?? 0;
    const isFull = 2 * laid === side;
    await openGame(page, order);
    await (isFull ? press(page, "Undo") : click(page, side, 2 * laid, side - 1));
    model.tiles.set(order, laid + (isFull ? -1 : 1));
  });
});

const dropping = fc.integer({ min: 1, max: 30 }).map((count): Action => {
  const names = Array.from({ length: count }, (_, index) => `${index} of ${count}.ps`);
  return {
    name: `drop ${count} files`,
    run(page, model) {
      model.files = names;
      return drop(page, Object.fromEntries(names.map((name) => [name, LISTING])));
    },
  };
});

const reloading: Action = {
  name: "reload",
  async run(page, model) {
    await page.reload();
    await tab(page, "Cover").waitFor();
    model.files = [];
  },
};

const action = fc.oneof(
  typing("Cover", "Order k", ["2", "6", "63", "64", ""]),
  typing("Cover", "Width", ["5", "12", "64", "x"]),
  typing("Cover", "Height", ["5", "64"]),
  typing("Cover", "Hole", ["1,2", "40,50", "none", "3"]),
  typing("Cover", "Go to square", ["3,3", "60,1"]),
  typing("Check", "Size", ["8", "9x5", ""]),
  typing("Check", "Or paste text", ["1 1\n1 0"]),
  choosing("Format", ["ps", "png", "txt", "grid"]),
  choosing("Style", ["type", "outline"]),
  fc.constantFrom("Zoom in", "Zoom out").map((name) => {
    return inView("Cover", name, (page) => press(page, name));
  }),
  fc.constant(reloading),
  { arbitrary: dropping, weight: 2 },
  { arbitrary: playing, weight: 3 },
);

async function expectNothingLost(page: Page, model: Model) {
  await tab(page, "Check").click();
  if (model.files.length > 0) {
    const rows = rowsOf(await download(page, "Save as CSV"));
    expect(rows.map((cells) => cells[0])).toEqual(model.files);
    expect(rows.map((cells) => cells[1])).not.toContain("not checked");
  }

  await tab(page, "Cover").click();
  if ((await field(page, "The same as a command").innerText()) === "") {
    await typeKeys(page, "Order k", "6");
    await typeKeys(page, "Hole", "4,6");
  }
  expect(await download(page, "Download")).toEqual(await outputOfShownCommand(page));

  await tab(page, "Play").click();
  for (const [order, laid] of model.tiles) {
    await openGame(page, order);
    await expect(page.getByText(new RegExp(`^${laid} tiles? laid`))).toBeVisible();
  }
}

test("random actions lose nothing", async ({ page }) => {
  test.setTimeout(300_000);
  const actions = fc.array(action, { minLength: ACTIONS_PER_RUN, maxLength: ACTIONS_PER_RUN });
  const losesNothing = fc.asyncProperty(actions, async (actions) => {
    await page.goto(PAGE);
    await page.evaluate(() => localStorage.clear());
    const model: Model = { files: [], tiles: new Map() };
    for (const { name, run } of [reloading, ...actions]) {
      await test.step(name, () => run(page, model));
    }
    await expectNothingLost(page, model);
  });
  await fc.assert(losesNothing, { seed: SEED, numRuns: RUNS, endOnFailure: true });
});
