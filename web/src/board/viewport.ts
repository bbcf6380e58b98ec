// Which squares of a board are on the screen, and how panning and zooming change that.

import { computed, type ReadonlySignal } from "@preact/signals";
import type { Board, Frame, Square } from "../library/types";
import { Transient } from "../ui/transient";
import {
  contains,
  frameAround,
  longerSide,
  max,
  middle,
  min,
  onBoard,
  shifted,
  whole,
} from "./geometry";

/** More squares than this across are too small to see, and slow to draw. */
export const WIDEST_WINDOW = 256n;
/** Zooming in stops at this many squares across. */
const NARROWEST_WINDOW = 2n;
/** In a window of this side, a single square is easy to see. */
const CLOSE_UP = 32n;

export class Viewport {
  /** The frame that the user has chosen on this board, if any. */
  readonly chosen: Transient<Frame>;

  constructor(private readonly board: ReadonlySignal<Board | undefined>) {
    this.chosen = new Transient(board);
  }

  readonly frame = computed(() => {
    const board = this.board.value;
    return board && (this.chosen.value ?? firstFrame(board));
  });

  /** The frame as a command's `--window`, which the whole board does not need. */
  readonly window = computed(() => {
    const frame = this.frame.value;
    const size = this.board.value?.size;
    const isWhole = frame?.size.width === size?.width && frame?.size.height === size?.height;
    return frame && !isWhole ? frame : null;
  });

  show(wanted: Frame | undefined): void {
    const board = this.board.value;
    this.chosen.set(board && wanted && onBoard(wanted, board.size));
  }

  pan(dx: bigint, dy: bigint): void {
    const frame = this.frame.value;
    if (frame) this.show({ ...frame, origin: shifted(frame.origin, dx, dy) });
  }

  /** Shows `factor` times as many squares across, and keeps `anchor` in its place. */
  zoom(factor: number, anchor: Square | null): void {
    const frame = this.frame.value;
    if (!frame) return;
    const before = longerSide(frame.size);
    const round = factor > 1 ? Math.ceil : Math.floor;
    const wanted = BigInt(round(Number(before) * factor));
    const side = min(max(wanted, NARROWEST_WINDOW), WIDEST_WINDOW);

    const { x, y } = anchor ?? middle(frame);
    // A distance counts to the middle of the anchor, which is half a square further.
    const scaled = (distance: bigint) => ((2n * distance + 1n) * side) / (2n * before);
    const origin = { x: x - scaled(x - frame.origin.x), y: y - scaled(y - frame.origin.y) };
    this.show({ origin, size: { width: side, height: side } });
  }

  /** Puts `square` in the middle, large enough to see. */
  goTo(square: Square): void {
    const frame = this.frame.value;
    if (frame) this.show(frameAround(square, min(longerSide(frame.size), CLOSE_UP)));
  }

  has(square: Square): boolean {
    const frame = this.frame.value;
    return frame !== undefined && contains(frame, square);
  }
}

function firstFrame({ size, hole }: Board): Frame {
  if (longerSide(size) <= WIDEST_WINDOW) return whole(size);
  return onBoard(frameAround(hole ?? middle(whole(size)), CLOSE_UP), size);
}
