// What pointing at a square does in Cover: it reads the tile, or it moves the hole.

import { computed, signal } from "@preact/signals";
import { change } from "../address/history";
import { isSame, listingLine, longerSide, squaresOf } from "../board/geometry";
import type { Surface } from "../board/gestures";
import type { Mark } from "../board/Stage";
import { board, setHole, size } from "../board/state";
import { WIDEST_WINDOW } from "../board/viewport";
import { attempt, library } from "../library/library";
import type { Square } from "../library/types";
import { Transient } from "../ui/transient";
import { chosenStep, figure, viewport, wantsTheWindow } from "./state";

const cursor = signal<Square | null>(null);
/** The square that is read while there is no cursor. */
export const pinned = new Transient<Square>(board);

export const chosenOnlyReads = signal<boolean | null>(null);

/** A finger cannot hover. So on a board that is too large to see whole, a tap reads at first. */
export const onlyReads = computed(() => {
  const isHuge = size.value !== undefined && longerSide(size.value) > WIDEST_WINDOW;
  return chosenOnlyReads.value ?? (isHuge && matchMedia("(pointer: coarse)").matches);
});

export const surface: Surface = { viewport, cursor, pick, secondPickUndoes: false };

function pick(square: Square): void {
  pinned.set(onlyReads.value ? square : undefined);
  if (onlyReads.value) return;
  // The user clicks on what is shown, so the step and the window stay.
  change(() => {
    const step = chosenStep.value;
    const frame = viewport.frame.value;
    const wasWanted = wantsTheWindow.value;
    setHole(square);
    chosenStep.set(step);
    viewport.show(frame);
    wantsTheWindow.set(wasWanted);
  });
}

/** The square that is pointed at, and its line of the listing if it has one. */
export const reading = computed(() => {
  const square = [cursor.value, pinned.value].find((square) => square && viewport.has(square));
  if (!square || !figure.value) return undefined;
  const tile = library.tile_at(figure.value, square);
  if (tile) return { square, squares: squaresOf(tile), line: listingLine(tile) };
  const isTheHole = isSame(square, figure.value.board.hole);
  return { square, squares: [square], line: isTheHole ? `${square.x} ${square.y} H` : undefined };
});

export const marks = computed<Mark[]>(() => {
  return reading.value ? [{ squares: reading.value.squares, look: "plain" }] : [];
});

export const typedGoal = new Transient<string>(board);

/** The square under "Go to square". */
export const goal = computed(() => {
  const boardSize = size.value;
  const text = typedGoal.value;
  if (!boardSize || !text?.trim()) return undefined;
  return attempt(() => library.square("square", text, boardSize));
});

function goTo(square: Square | null | undefined): void {
  if (!square) return;
  viewport.goTo(square);
  pinned.set(square);
  surface.lastUsed = square;
}

export const goToGoal = () => goTo(goal.value?.value);
export const goToHole = () => goTo(board.value?.hole);

/** Zooms on the pinned square, or else on the hole, if one of them is in view. */
export function zoom(factor: number): void {
  const inView = [pinned.value, board.value?.hole].find((square) => square && viewport.has(square));
  viewport.zoom(factor, inView ?? null);
}
