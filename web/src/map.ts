// Which window of the board is on the screen, and how panning and zooming move it.

import { WIDEST_WINDOW } from "./address";
import { frameAround, frameAt, longerSide, max, middle, min, shifted, whole } from "./geometry";
import type { Frame, Square } from "./protocol";
import { adjust, state } from "./store";

const NARROWEST_WINDOW = 2n;
/** What a board shows at first if it is too large to show whole. */
const FIRST_WINDOW = 32n;

export function frameOnScreen(): Frame {
  const { size, hole } = state.board;
  if (state.window) return state.window;
  if (longerSide(size) <= WIDEST_WINDOW) return whole(size);
  return frameAround(hole ?? middle(whole(size)), FIRST_WINDOW, size);
}

/** `frame` as a command's `--window`, which the whole board does not need. */
export function windowOf(frame: Frame): Frame | null {
  const { width, height } = state.board.size;
  return frame.size.width === width && frame.size.height === height ? null : frame;
}

export function pan(dx: bigint, dy: bigint): void {
  const { origin, size } = frameOnScreen();
  adjust({
    window: windowOf(frameAt(shifted(origin, dx, dy), longerSide(size), state.board.size)),
  });
}

export function zoom(factor: number, anchor: Square | null): void {
  const frame = frameOnScreen();
  const [before, { x, y }] = [longerSide(frame.size), anchor ?? middle(frame)];
  const wanted = BigInt((factor > 1 ? Math.ceil : Math.floor)(Number(before) * factor));
  const span = min(max(wanted, NARROWEST_WINDOW), WIDEST_WINDOW);
  const scaled = (distance: bigint) => ((2n * distance + 1n) * span) / (2n * before);
  const origin = { x: x - scaled(x - frame.origin.x), y: y - scaled(y - frame.origin.y) };
  adjust({ window: windowOf(frameAt(origin, span, state.board.size)) });
}

export function goTo(square: Square): void {
  const span = longerSide(frameOnScreen().size);
  adjust({ window: windowOf(frameAround(square, span, state.board.size)) });
}
