// What Cover shows: the choices that the user has made, and the figure that follows from them.

import { computed, signal } from "@preact/signals";
import { board, lastStep, obstacle, size } from "../board/state";
import { Viewport } from "../board/viewport";
import { library } from "../library/library";
import type { Board, Figure, Style } from "../library/types";
import { Transient } from "../ui/transient";

// A style that does not suit the board is kept, since the user may only be passing that board.
export const chosenStyle = signal<Style>("classic");
export const labels = signal(false);
export const chosenStep = new Transient<number>(board);
/** Whether a download is to have only the window. */
export const wantsTheWindow = new Transient<boolean>(board);

export const style = computed(() => {
  return chosenStyle.value === "level" && lastStep.value === null ? "classic" : chosenStyle.value;
});

/** The step, or `null` for the finished board. Every board has a step 0. */
export const step = computed(() => {
  const chosen = chosenStep.value;
  return chosen !== undefined && chosen < (lastStep.value ?? 1) ? chosen : null;
});

/** While only the hole is wrong, the board is shown without it, so that a click can set one. */
const shownBoard = computed<Board | undefined>(() => {
  return board.value ?? (size.value && { size: size.value, hole: null });
});

export const viewport = new Viewport(shownBoard);

export const figure = computed<Figure | undefined>(() => {
  if (!shownBoard.value) return undefined;
  const isBare = !board.value || obstacle.value !== undefined;
  return {
    board: shownBoard.value,
    step: isBare ? 0 : step.value,
    window: viewport.window.value,
    style: style.value,
    labels: labels.value,
  };
});

export const drawing = computed(() => figure.value && library.draw_figure(figure.value));

export const caption = computed(() => {
  const ofTheProof = figure.value && library.caption(figure.value);
  const ofABareBoard = "Step 0: the board is bare. Move the slider to cover it.";
  return ofTheProof ?? (step.value === 0 ? ofABareBoard : undefined);
});
