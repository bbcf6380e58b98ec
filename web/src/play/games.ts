// The game on each board. Games stay in the browser's storage, where the page may use that.

import { signal } from "@preact/signals";
import { listingLine } from "../board/geometry";
import { attempt } from "../library/library";
import type { Tile } from "../library/types";

/** The tiles that a move lays, or takes up if they lie on the board already. */
export type Move = Tile[];

/** A game is stored under this text and the name of its board. */
const KEY_PREFIX = "chess game ";

/** The moves of each game, oldest first, by the name of its board. */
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
  // The game that was played last comes last.
  const others = [...games.value].filter(([other]) => other !== name);
  games.value = new Map(others).set(name, moves);
  const text = JSON.stringify(moves.map((move) => move.map(listingLine)));
  // If the storage is forbidden or full, the game lasts as long as the page.
  attempt(() => localStorage.setItem(KEY_PREFIX + name, text));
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
  if (moves) games.value = new Map(games.value).set(key.slice(KEY_PREFIX.length), moves);
}

/** Reads the stored games, and follows the moves that are made in other tabs. */
export function restoreGames(): void {
  const keys = attempt(() => Object.keys(localStorage)).value ?? [];
  for (const key of keys.sort()) restore(key);
  addEventListener("storage", (event) => restore(event.key));
}
