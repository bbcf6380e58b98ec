// The state as a link holds it, such as `#k=3&hole=4,6`. Check has a board of its own.

import { computed } from "@preact/signals";
import { frameText, holeText, orderOf } from "../board/geometry";
import * as fields from "../board/state";
import * as check from "../check/state";
import * as cover from "../cover/state";
import type { Size } from "../library/types";
import { type View, view } from "./view";

/** The link to what the page shows, but in another view. */
export function linkTo(wanted: View): string {
  const parts = wanted === "check" ? partsOfCheck() : partsOfCover();
  return `#${[wanted !== "cover" && `view=${wanted}`, ...parts].filter(Boolean).join("&")}`;
}

export const link = computed(() => linkTo(view.value));

function partsOfCover() {
  const size = fields.size.value;
  const board = fields.board.value;
  const window = cover.viewport.chosen.value && cover.viewport.window.value;
  return [
    size ? sizePart(size) : wrongSizePart(),
    `hole=${board ? holeText(board) : escaped(fields.typedHole.value)}`,
    cover.style.value !== "classic" && `style=${cover.style.value}`,
    cover.labels.value && "labels",
    cover.step.value !== null && `step=${cover.step.value}`,
    window && `window=${frameText(window)}`,
  ];
}

function partsOfCheck() {
  const { value: size, problem } = check.size.value;
  const hole = check.typedHole.value.trim();
  return [
    size && sizePart(size),
    problem && `n=${escaped(check.typedSize.value)}`,
    hole && `hole=${escaped(hole)}`,
    check.numbering.value !== check.USUAL_NUMBERING && `hole-as=${check.numbering.value}`,
  ];
}

function sizePart(size: Size): string {
  return orderOf(size) === null ? `n=${size.width}x${size.height}` : `k=${orderOf(size)}`;
}

function wrongSizePart(): string {
  const typed = fields.typedSize.value;
  if ("order" in typed) return `k=${escaped(typed.order)}`;
  return `n=${escaped(typed.width)}x${escaped(typed.height)}`;
}

/** A field's text as it is typed. */
function escaped(text: string): string {
  return `${new URLSearchParams({ text })}`.slice("text=".length).replaceAll("%2C", ",");
}
