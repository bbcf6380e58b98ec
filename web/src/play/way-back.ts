// Finds the last position of a game that can be finished.

import type { Job } from "../library/jobs";
import type { Board } from "../library/types";
import { type Move, tilesAfter } from "./games";

/**
 * How many of the `moves` lead there, or nothing if no position can be finished. All the `moves`
 * together are known to be a dead end.
 *
 * Laying a tile never mends a dead end. So within a run of moves that only lay tiles, the first
 * dead end is found by halving.
 */
export async function movesToKeep(job: Job, board: Board, moves: Move[]) {
  const canFinish = async (count: number) => {
    const { value } = await job.call("finish", board, tilesAfter(moves.slice(0, count)));
    return Array.isArray(value);
  };
  let end = moves.length + 1;
  for (const start of startsOfRuns(moves).reverse()) {
    if (await canFinish(start)) return lastThatCan(start, end, canFinish);
    end = start;
  }
  return undefined;
}

/** The start of the game, and each position after a move that takes tiles up. */
function startsOfRuns(moves: Move[]): number[] {
  const starts = [0];
  let before = 0;
  for (let count = 1; count <= moves.length; count++) {
    const laid = tilesAfter(moves.slice(0, count)).length;
    if (laid < before) starts.push(count);
    before = laid;
  }
  return starts;
}

/** The last count from `start`, which can be finished, up to just before `end`. */
async function lastThatCan(
  start: number,
  end: number,
  canFinish: (count: number) => Promise<boolean>,
): Promise<number> {
  let good = start;
  let bad = end;
  while (bad - good > 1) {
    const middle = Math.floor((good + bad) / 2);
    if (await canFinish(middle)) good = middle;
    else bad = middle;
  }
  return good;
}
