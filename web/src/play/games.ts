// The game on each board. Games stay in the browser's storage, where the page may use that.

import { signal } from "@preact/signals";
import { listingLine } from "../board/geometry";
import { attempt } from "../library/library";
import type { Tile } from "../library/types";

/** The tiles that a move lays, or takes up if they lie on the board already. */
export type Move = Tile[];

/** A game is stored under this text and the name of its board. */
const KEY_PREFIX = "chess game ";
/** The name of the board that was played last is stored under this text. */
const KEY_OF_THE_LAST = "chess last game";

/** Whether the last move could be stored. The storage may be forbidden, or full. */
export const isStored = signal(true);

/** The moves of each game, oldest first, by the name of its board. The last was played last. */
export const games = signal<ReadonlyMap<string, Move[]>>(new Map());

export function tilesAfter(moves: Move[] = []): Tile[] {
  const laid = new Map<string, Tile>();
  for (const tile of moves.flat()) {
    const line = listingLine(tile);
    if (!laid.delete(line)) laid.set(line, tile);
  }
  return [...laid.values()];
}

export function setMoves(name: string, moves: Move[]): void {
  playLast(name, moves);
  const { problem } = attempt(() => {
    const text = JSON.stringify(moves.map((move) => move.map(listingLine)));
    localStorage.setItem(KEY_PREFIX + name, text);
    localStorage.setItem(KEY_OF_THE_LAST, name);
  });
  isStored.value = problem === undefined;
}

function playLast(name: string, moves: Move[]): void {
  const others = [...games.value].filter(([other]) => other !== name);
  games.value = new Map(others).set(name, moves);
}

function tileOf(line: string): Tile {
  const [, x, y, kind] = /^(\d+) (\d+) L([1-4])$/.exec(line) ?? [];
  if (!x || !y) throw new Error("that is no tile");
  return { centre: { x: BigInt(x), y: BigInt(y) }, kind: Number(kind) };
}

function restore(key: string | null): void {
  if (!key?.startsWith(KEY_PREFIX)) return;
  const { value: moves } = attempt(() => {
    const lines: string[][] = JSON.parse(localStorage.getItem(key) ?? "[]");
    return lines.map((move) => move.map(tileOf));
  });
  if (moves) playLast(key.slice(KEY_PREFIX.length), moves);
}

/** Reads the stored games, and follows the moves that are made in other tabs. */
export function restoreGames(): void {
  const keys = attempt(() => Object.keys(localStorage)).value ?? [];
  for (const key of keys.sort()) restore(key);
  const last = attempt(() => localStorage.getItem(KEY_OF_THE_LAST)).value;
  if (last && games.value.has(last)) restore(KEY_PREFIX + last);
  addEventListener("storage", (event) => restore(event.key));
}
