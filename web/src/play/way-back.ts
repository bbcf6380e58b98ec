// Finds the first tile of a dead end that cannot stay.

import type { Job } from "../library/jobs";
import type { Board, Tile } from "../library/types";

/**
 * How many of the `tiles`, in the order in which they were laid, can stay. The bare board can be
 * finished, and all the `tiles` together cannot. It gives nothing if a search has failed.
 *
 * Laying a tile never mends a dead end, so the first dead end is found by halving.
 */
export async function tilesThatCanStay(job: Job, board: Board, tiles: Tile[]) {
  let good = 0;
  let bad = tiles.length;
  while (bad - good > 1) {
    const middle = Math.floor((good + bad) / 2);
    const { value } = await job.call("finish", board, tiles.slice(0, middle));
    if (!value) return undefined;
    if (Array.isArray(value)) good = middle;
    else bad = middle;
  }
  return good;
}
