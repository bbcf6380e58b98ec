// The tiles that lie on a board, and where another would fit.

import { contains, isSame, shifted, squaresOf, squareText, whole } from "../board/geometry";
import type { Board, Square, Tile } from "../library/types";

/** These steps lead to a square's four neighbours. */
const SIDES = [
  [1n, 0n],
  [-1n, 0n],
  [0n, 1n],
  [0n, -1n],
] as const;

export class Position {
  constructor(
    readonly board: Board,
    readonly tiles: Tile[],
  ) {}

  tileOn(square: Square): Tile | undefined {
    return this.tiles.find((tile) => squaresOf(tile).some((covered) => isSame(covered, square)));
  }

  isFree(square: Square): boolean {
    const { size, hole } = this.board;
    return contains(whole(size), square) && !isSame(square, hole) && !this.tileOn(square);
  }

  fits(tile: Tile): boolean {
    return squaresOf(tile).every((square) => this.isFree(square));
  }

  /** The free squares that can be reached from `start`. */
  partAround(start: Square): Square[] {
    const part = new Map([[squareText(start), start]]);
    // The loop also visits the squares that it adds.
    for (const square of part.values()) {
      for (const [dx, dy] of SIDES) {
        const next = shifted(square, dx, dy);
        if (!part.has(squareText(next)) && this.isFree(next)) part.set(squareText(next), next);
      }
    }
    return [...part.values()];
  }

  freeSquares(): number {
    const { size, hole } = this.board;
    return Number(size.width * size.height) - 3 * this.tiles.length - (hole ? 1 : 0);
  }
}
