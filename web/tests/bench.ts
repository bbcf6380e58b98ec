// Times a redraw, from the event that causes it to the frame that shows the new board.

import { expect, type Page } from "@playwright/test";
import { middleOf, PAGE, test } from "./support";

const MOST_MILLISECONDS = 50;
const ROUNDS = 41;

async function measure(
  page: Page,
  what: string,
  event: string,
  act: (round: number) => Promise<void>,
) {
  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const timing = await page.evaluateHandle((event) => {
      const stage = document.getElementById("cover-stage") as HTMLElement;
      let start = 0;
      addEventListener(
        event,
        (it) => {
          start = it.timeStamp;
        },
        { once: true, capture: true },
      );
      const milliseconds = new Promise<number>((resolve) => {
        // A timer that is set within a frame fires once that frame is painted.
        const afterPaint = () =>
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
        const observer = new MutationObserver(() => {
          observer.disconnect();
          afterPaint();
        });
        observer.observe(stage, { childList: true });
      });
      return { milliseconds };
    }, event);
    await act(round);
    times.push(await timing.evaluate((it) => it.milliseconds));
  }
  times.sort((a, b) => a - b);
  const [median = 0, slowest = 0] = [times[ROUNDS >> 1], times.at(-1)];
  console.log(
    `| ${what} | ${median.toFixed(0)} ms, the slowest ${slowest.toFixed(0)} | ${MOST_MILLISECONDS} ms |`,
  );
  expect(median).toBeLessThanOrEqual(MOST_MILLISECONDS);
}

test("moving the hole at k = 6", async ({ page }) => {
  await page.goto(`${PAGE}#k=6&hole=4,6`);
  const { x, y } = await middleOf(page, 64, 5, 20);
  await measure(page, "the page: moving the hole at k = 6", "pointerup", (round) =>
    page.mouse.click(x + 14 * round, y),
  );
});

test("panning at k = 63", async ({ page }) => {
  await page.goto(`${PAGE}#k=63&hole=4,6&window=4611686018427387904,1000000000000000000,64,64`);
  const { x, y } = await middleOf(page, 64, 5, 20);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await measure(page, "the page: panning 64×64 squares at k = 63", "pointermove", (round) =>
    page.mouse.move(x + 14 * (round + 1), y),
  );
});
