// Squares, tiles and windows, in big integers, since a side may be 2^63.

import type { Frame, Size, Square, Tile } from "./protocol";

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
export const listingLine = ({ centre, kind }: Tile) => `${centre.x} ${centre.y} L${kind}`;

/** The k of a 2^k × 2^k board. */
export function orderOf({ width, height }: Size): number | null {
  return width === height && (width & (width - 1n)) === 0n ? width.toString(2).length - 1 : null;
}

export function contains({ origin, size }: Frame, { x, y }: Square): boolean {
  const [dx, dy] = [x - origin.x, y - origin.y];
  return dx >= 0n && dy >= 0n && dx < size.width && dy < size.height;
}

export function middle({ origin, size }: Frame): Square {
  return shifted(origin, size.width / 2n, size.height / 2n);
}

/** The window of up to `span` squares each way that is nearest to `origin` on the `board`. */
export function frameAt(origin: Square, span: bigint, board: Size): Frame {
  const size = { width: min(span, board.width), height: min(span, board.height) };
  const x = max(0n, min(origin.x, board.width - size.width));
  const y = max(0n, min(origin.y, board.height - size.height));
  return { origin: { x, y }, size };
}

export function frameAround(centre: Square, span: bigint, board: Size): Frame {
  return frameAt(shifted(centre, -span / 2n, -span / 2n), span, board);
}

/** The central square, the one beside it, and the one above or below it. */
export function squaresOf({ centre, kind }: Tile): [Square, Square, Square] {
  return [
    centre,
    shifted(centre, kind % 2 ? 1n : -1n, 0n),
    shifted(centre, 0n, kind > 2 ? 1n : -1n),
  ];
}
