// The state of the page, as its address holds it: `#k=3&hole=4,6`.

import { quick } from "./engine";
import { frameAt, frameText, longerSide, orderOf, squareText } from "./geometry";
import { type Board, type Figure, type Frame, type Size, STYLES } from "./protocol";
import * as values from "./values";

export const VIEWS = ["cover", "play", "check"] as const;

export interface State extends Figure {
  view: (typeof VIEWS)[number];
}

/** More squares than this across are too small to see, and slow to draw. */
export const WIDEST_WINDOW = 256n;

export const FIRST_STATE: State = {
  view: "cover",
  board: { size: { width: 8n, height: 8n }, hole: { x: 4n, y: 6n } },
  style: "classic",
  labels: false,
  step: null,
  window: null,
};

/** The number of the proof's steps, if the proof covers this board. */
export function stepsOf({ size, hole }: Board): number | null {
  return hole === null ? null : orderOf(size);
}

export function addressOf({ view, board, style, labels, step, window }: State): string {
  const order = orderOf(board.size);
  const parts = [
    view !== "cover" && `view=${view}`,
    order === null ? `n=${board.size.width}x${board.size.height}` : `k=${order}`,
    `hole=${board.hole ? squareText(board.hole) : "none"}`,
    style !== "classic" && `style=${style}`,
    labels && "labels",
    step !== null && `step=${step}`,
    window && `window=${frameText(window)}`,
  ];
  return `#${parts.filter(Boolean).join("&")}`;
}

export async function stateAt(address: string): Promise<State> {
  const given = new URLSearchParams(address.slice(1));
  const read = <Value>(name: string, parse: (text: string) => Value): Value | undefined => {
    const text = given.get(name);
    return text === null ? undefined : parse(text);
  };
  const size = read("k", values.sizeOfOrder) ?? read("n", values.size);
  let hole = read("hole", (text) => values.hole(text, size ?? FIRST_STATE.board.size));
  if (hole === undefined)
    hole = size ? await quick.call("some_hole", size) : FIRST_STATE.board.hole;

  const board = { size: size ?? FIRST_STATE.board.size, hole };
  const steps = stepsOf(board);
  const styles = STYLES.filter((style) => style !== "level" || steps !== null);
  const step = (text: string) => Number(values.wholeNumber("step", text, 0n, BigInt(steps ?? 0)));
  return {
    view: read("view", (text) => oneOf("view", text, VIEWS)) ?? "cover",
    board,
    style: read("style", (text) => oneOf("style", text, styles)) ?? "classic",
    labels: given.has("labels"),
    step: read("step", step) ?? null,
    window: read("window", (text) => windowOn(board.size, text)) ?? null,
  };
}

function oneOf<Name extends string>(what: string, text: string, names: readonly Name[]): Name {
  const name = names.find((it) => it === text);
  if (!name) throw new Error(`the ${what} must be one of ${names.join(", ")}`);
  return name;
}

function windowOn(board: Size, text: string): Frame {
  const [x = 0n, y = 0n, width = 0n, height = 0n] = values.numbers(text);
  const span = longerSide({ width, height });
  if (span < 1n || span > WIDEST_WINDOW) {
    throw new Error(`the window must be X,Y,W,H, with sides from 1 to ${WIDEST_WINDOW}`);
  }
  return frameAt({ x, y }, span, board);
}
