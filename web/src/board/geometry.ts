// Squares, tiles and windows, in big integers, since a side may be 2^63.

import type { Board, Frame, Size, Square, Tile } from "../library/types";

export const min = (a: bigint, b: bigint) => (a < b ? a : b);
export const max = (a: bigint, b: bigint) => (a > b ? a : b);
export const longerSide = ({ width, height }: Size) => max(width, height);
export const isSame = (a: Square, b: Square | null) => a.x === b?.x && a.y === b.y;
export const whole = (size: Size): Frame => ({ origin: { x: 0n, y: 0n }, size });
export const shifted = ({ x, y }: Square, dx: bigint, dy: bigint) => ({ x: x + dx, y: y + dy });

export const squareText = ({ x, y }: Square) => `${x},${y}`;
export const sizeText = ({ width, height }: Size) => `${width}×${height}`;
export const frameText = ({ origin, size }: Frame) =>
  `${squareText(origin)},${size.width},${size.height}`;
export const holeText = ({ hole }: Board) => (hole ? squareText(hole) : "none");
export const listingLine = ({ centre, kind }: Tile) => `${centre.x} ${centre.y} L${kind}`;

/** The k of a 2^k × 2^k board. */
export function orderOf({ width, height }: Size): number | null {
  return width === height && (width & (width - 1n)) === 0n ? width.toString(2).length - 1 : null;
}

export function contains({ origin, size }: Frame, { x, y }: Square): boolean {
  const [dx, dy] = [x - origin.x, y - origin.y];
  return dx >= 0n && dy >= 0n && dx < size.width && dy < size.height;
}

/** Of an even number of columns it takes the right one, and of rows the lower one. */
export function middle({ origin, size }: Frame): Square {
  return shifted(origin, size.width / 2n, (size.height - 1n) / 2n);
}

/** The nearest frame to `wanted` that lies on the `board`. */
export function onBoard(wanted: Frame, board: Size): Frame {
  const width = min(wanted.size.width, board.width);
  const height = min(wanted.size.height, board.height);
  const x = max(0n, min(wanted.origin.x, board.width - width));
  const y = max(0n, min(wanted.origin.y, board.height - height));
  return { origin: { x, y }, size: { width, height } };
}

/** A square frame of this `side`, which may leave the board. */
export function frameAround(centre: Square, side: bigint): Frame {
  return { origin: shifted(centre, -side / 2n, -side / 2n), size: { width: side, height: side } };
}

/** A name that no other board has. It is also a link's parts for that board. */
export function nameOf(board: Board): string {
  return `n=${board.size.width}x${board.size.height}&hole=${holeText(board)}`;
}

/** The central square, the one beside it, and the one above or below it. */
export function squaresOf({ centre, kind }: Tile): [Square, Square, Square] {
  return [
    centre,
    shifted(centre, kind % 2 ? 1n : -1n, 0n),
    shifted(centre, 0n, kind > 2 ? 1n : -1n),
  ];
}
