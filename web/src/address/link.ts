// The state as a link holds it, such as `#k=3&hole=4,6`.

import { computed } from "@preact/signals";
import { frameText, holeText, longerSide, min, orderOf } from "../board/geometry";
import * as fields from "../board/state";
import { WIDEST_WINDOW } from "../board/viewport";
import * as cover from "../cover/state";
import { attempt, library } from "../library/library";
import { type Board, type Frame, type Size, STYLES } from "../library/types";
import { VIEWS, type View, view } from "./view";

const USUAL_SIZE = { width: 8n, height: 8n };
const USUAL_HOLE = { x: 4n, y: 6n };

/** The link to what the page shows, but in another view. */
export function linkTo(wanted: View): string {
  const board = fields.board.value;
  const window = cover.viewport.chosen.value && cover.viewport.window.value;
  const parts = [
    wanted !== "cover" && `view=${wanted}`,
    sizePart(),
    `hole=${board ? holeText(board) : escaped(fields.typedHole.value)}`,
    cover.style.value !== "classic" && `style=${cover.style.value}`,
    cover.labels.value && "labels",
    cover.step.value !== null && `step=${cover.step.value}`,
    window && `window=${frameText(window)}`,
  ];
  return `#${parts.filter(Boolean).join("&")}`;
}

export const link = computed(() => linkTo(view.value));

function sizePart(): string {
  const size = fields.size.value;
  if (size) return orderOf(size) === null ? `n=${size.width}x${size.height}` : `k=${orderOf(size)}`;
  const typed = fields.typedSize.value;
  if ("order" in typed) return `k=${escaped(typed.order)}`;
  return `n=${escaped(typed.width)}x${escaped(typed.height)}`;
}

/** A wrong field's text goes into the link as it is typed. */
function escaped(text: string): string {
  return `${new URLSearchParams({ text })}`.slice("text=".length).replaceAll("%2C", ",");
}

/** Sets the state from a link. A bad part loses only itself, and the result says why. */
export function follow(hash: string): string[] {
  // A link that is copied from a sentence may end in that sentence's punctuation.
  const parts = new URLSearchParams(hash.slice(1).replace(/[.,;:!?]+$/, ""));
  const complaints: string[] = [];

  function read<Value>(name: string, parse: (text: string) => Value): Value | undefined {
    const text = parts.get(name);
    if (text === null) return undefined;
    const { value, problem } = attempt(() => parse(text));
    if (problem) complaints.push(`the link’s \`${name}\` is left out: ${problem}`);
    return value;
  }

  const givenSize = read("k", library.size_of_order) ?? read("n", library.size);
  const size = givenSize ?? USUAL_SIZE;
  let hole = read("hole", (text) => library.hole(text, size));
  if (hole === undefined) hole = givenSize ? library.some_hole(size) : USUAL_HOLE;
  setSize(size);
  fields.setHole(hole);

  const lastStep = fields.lastStep.value;
  const styles = STYLES.filter((style) => style !== "level" || lastStep !== null);
  view.value = read("view", (text) => oneOf(text, VIEWS)) ?? "cover";
  cover.chosenStyle.value = read("style", (text) => oneOf(text, styles)) ?? "classic";
  cover.labels.value = parts.has("labels");
  cover.chosenStep.value = read("step", (text) => stepUpTo(text, lastStep ?? 0)) ?? null;
  cover.viewport.show(read("window", (text) => windowOn(text, { size, hole })));
  return complaints;
}

function setSize(size: Size): void {
  const order = orderOf(size);
  fields.typedSize.value =
    order === null ? { width: `${size.width}`, height: `${size.height}` } : { order: `${order}` };
}

function oneOf<Name extends string>(text: string, names: readonly Name[]): Name {
  const found = names.find((name) => name === text);
  if (!found) throw new Error(`it must be one of ${names.join(", ")}`);
  return found;
}

function stepUpTo(text: string, last: number): number {
  if (!/^\d+$/.test(text) || Number(text) > last) throw new Error(`steps run from 0 to ${last}`);
  return Number(text);
}

function windowOn(text: string, board: Board): Frame {
  const frame = library.window(text, board);
  if (min(frame.size.width, frame.size.height) < 1n || longerSide(frame.size) > WIDEST_WINDOW) {
    throw new Error(`its sides run from 1 to ${WIDEST_WINDOW}`);
  }
  return frame;
}
