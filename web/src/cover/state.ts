// What Cover shows: the choices that the user has made, and the figure that follows from them.

import { computed, signal } from "@preact/signals";
import { board, lastStep, obstacle, size } from "../board/state";
import { Viewport } from "../board/viewport";
import { library } from "../library/library";
import type { Board, Figure, Style } from "../library/types";

// A choice that does not suit the board is kept, since the user may only be passing that board.
export const chosenStyle = signal<Style>("classic");
export const chosenStep = signal<number | null>(null);
export const labels = signal(false);

export const style = computed(() => {
  return chosenStyle.value === "level" && lastStep.value === null ? "classic" : chosenStyle.value;
});

/** The step, or `null` for the finished board. Every board has a step 0. */
export const step = computed(() => {
  const chosen = chosenStep.value;
  return chosen !== null && chosen < (lastStep.value ?? 1) ? chosen : null;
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

export const svg = computed(() => {
  return figure.value && new TextDecoder().decode(library.write(figure.value, "svg"));
});

export const caption = computed(() => figure.value && library.caption(figure.value));
