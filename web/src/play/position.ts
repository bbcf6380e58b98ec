// The tiles that lie on a board, and where another would fit.

import { contains, isSame, squaresOf, whole } from "../board/geometry";
import type { Board, Square, Tile } from "../library/types";

export class Position {
  constructor(
    readonly board: Board,
    readonly tiles: Tile[],
  ) {}

  tileOn(square: Square): Tile | undefined {
    return this.tiles.find((tile) => squaresOf(tile).some((covered) => isSame(covered, square)));
  }

  fits(tile: Tile): boolean {
    const { size, hole } = this.board;
    const isFree = (square: Square) =>
      contains(whole(size), square) && !isSame(square, hole) && !this.tileOn(square);
    return squaresOf(tile).every(isFree);
  }

  freeSquares(): number {
    const { size, hole } = this.board;
    return Number(size.width * size.height) - 3 * this.tiles.length - (hole ? 1 : 0);
  }
}
