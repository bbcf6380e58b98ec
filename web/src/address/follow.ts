// Sets the state from a link.

import { longerSide, min, orderOf } from "../board/geometry";
import * as fields from "../board/state";
import { WIDEST_WINDOW } from "../board/viewport";
import * as check from "../check/state";
import * as cover from "../cover/state";
import { attempt, library } from "../library/library";
import { type Board, type Frame, type Size, STYLES } from "../library/types";
import { Parts } from "./parts";
import { VIEWS, view } from "./view";

/** A link may have these parts. */
const NAMES = ["view", "k", "n", "hole", "hole-as", "style", "labels", "step", "window"];

/** A link without a size opens this board. */
const USUAL_SIZE = { width: 8n, height: 8n };
/** A link without a size or a hole gets this hole. */
const USUAL_HOLE = { x: 4n, y: 6n };

export function partsOf(hash: string): Parts {
  const parts = new Parts(hash, NAMES);
  if (parts.text("k") !== undefined) parts.refuse(["n"], "`k` gives the size already");
  return parts;
}

/** A bad part loses only itself and what depends on it. The result says why. */
export function follow(hash: string): string[] {
  const parts = partsOf(hash);
  view.value = parts.read("view", (text) => oneOf(text, VIEWS)) ?? "cover";
  if (view.value === "check") {
    setTask(parts);
    // The other views start from the same board, as far as it suits them.
    setBoardAndLook(partsOf(hash));
  } else {
    setBoardAndLook(parts);
  }
  return parts.complaints;
}

/** A bad size or hole goes into its field, so that nothing passes for want of it. */
function setTask(parts: Parts): void {
  const order = parts.text("k");
  const size = order === undefined ? parts.text("n") : sideOfOrder(order);
  check.typedSize.value = size ?? "";
  check.typedHole.value = parts.text("hole") ?? "";
  const numberings = library.numberings().map(({ value }) => value);
  const numbering = parts.read("hole-as", (text) => oneOf(text, numberings));
  check.numbering.value = numbering ?? check.USUAL_NUMBERING;
}

function sideOfOrder(order: string): string {
  return attempt(() => `${library.size_of_order(order).width}`).value ?? `k=${order}`;
}

function setBoardAndLook(parts: Parts): void {
  const givenSize = parts.read("k", library.size_of_order) ?? parts.read("n", library.size);
  if (!givenSize && (parts.text("k") ?? parts.text("n")) !== undefined) {
    parts.refuse(["hole", "step", "window"], "it belongs to that size");
  }
  if (parts.text("hole-as") !== undefined) {
    parts.refuse(["hole-as", "hole"], "only Check counts squares in other ways");
  }
  const size = givenSize ?? USUAL_SIZE;
  let hole = parts.read("hole", (text) => library.hole(text, size));
  if (hole === undefined) hole = givenSize ? library.some_hole(size) : USUAL_HOLE;
  setSize(size);
  fields.setHole(hole);
  setLook(parts);
}

/** Sets how the board of the fields is shown. */
export function setLook(parts: Parts): void {
  const lastStep = fields.lastStep.value;
  const styles = STYLES.filter((style) => style !== "level" || lastStep !== null);
  cover.chosenStyle.value = parts.read("style", (text) => oneOf(text, styles)) ?? "classic";
  cover.labels.value = parts.read("labels", requireNoValue) ?? false;
  cover.chosenStep.set(parts.read("step", (text) => stepUpTo(text, lastStep ?? 0)));
  const board = fields.board.value;
  cover.viewport.show(board && parts.read("window", (text) => windowOn(text, board)));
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

function requireNoValue(text: string): true {
  if (!["", "1", "true"].includes(text)) throw new Error("it takes no value");
  return true;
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
