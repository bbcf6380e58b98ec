// The fields that name a board, which Cover and Play share. Their text is the state, and the board
// is derived from it.

import { computed, signal } from "@preact/signals";
import { attempt, library } from "../library/library";
import type { Board, Result, Size, Square } from "../library/types";
import { orderOf, squareText } from "./geometry";

/** The size is typed in one of two ways, and the fields of the other way show what follows. */
type TypedSize = { order: string } | { width: string; height: string };

export const typedSize = signal<TypedSize>({ order: "" });
export const typedHole = signal("");

interface SizeReading {
  size?: Size;
  problems: { order?: string; width?: string; height?: string };
}

const sizeReading = computed<SizeReading>(() => {
  const typed = typedSize.value;
  if ("order" in typed) {
    const { value, problem } = attempt(() => library.size_of_order(typed.order));
    return { size: value, problems: { order: problem } };
  }
  const width = attempt(() => library.side("width", typed.width));
  const height = attempt(() => library.side("height", typed.height));
  if (width.value && height.value) {
    return { size: { width: width.value, height: height.value }, problems: {} };
  }
  return { problems: { width: width.problem, height: height.problem } };
});

export const size = computed(() => sizeReading.value.size);

const holeReading = computed<Result<Square | null>>(() => {
  const board = size.value;
  return board ? attempt(() => library.hole(typedHole.value, board)) : { value: null };
});

export const problems = computed(() => ({
  ...sizeReading.value.problems,
  hole: holeReading.value.problem,
}));

export const firstProblem = computed(() => Object.values(problems.value).find(Boolean));

/** The board of the fields, unless one of them is wrong. */
export const board = computed<Board | undefined>(() => {
  const hole = holeReading.value.value;
  return size.value && hole !== undefined ? { size: size.value, hole } : undefined;
});

/** The proof that the board cannot be covered, if it cannot. */
export const obstacle = computed(() => board.value && library.obstacle(board.value));

/** The number of the proof's steps, if the proof covers the board. */
export const lastStep = computed(() => (board.value?.hole ? orderOf(board.value.size) : null));

/** What the three fields of the size show. */
export const sizeTexts = computed(() => {
  const derived = size.value;
  return {
    order: `${(derived && orderOf(derived)) ?? ""}`,
    width: `${derived?.width ?? ""}`,
    height: `${derived?.height ?? ""}`,
    ...typedSize.value,
  };
});

export function typeOrder(order: string): void {
  typedSize.value = { order };
}

export function typeSide(name: "width" | "height", text: string): void {
  const { width, height } = sizeTexts.value;
  typedSize.value = { width, height, [name]: text };
}

export function setHole(hole: Square | null): void {
  typedHole.value = hole ? squareText(hole) : "";
}

/** Sets a hole with which the board can be covered, or none if it needs none. */
export function pickHole(): void {
  if (size.value) setHole(library.some_hole(size.value));
}
