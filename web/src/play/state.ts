// What Play shows. All of it follows from the board of the fields, and from that board's game.

import { computed, signal } from "@preact/signals";
import { isSame, listingLine, longerSide, nameOf, squaresOf, squareText } from "../board/geometry";
import type { Mark } from "../board/Stage";
import * as fields from "../board/state";
import { Viewport } from "../board/viewport";
import { attempt, library } from "../library/library";
import type { Board, Square, Tile } from "../library/types";
import { count } from "../ui/words";
import { games, type Move, tilesAfter } from "./games";
import { Position } from "./position";

/** On a larger board, the search could not answer at once. */
export const LONGEST_SIDE = 32n;

/** The board of the fields, if it is small enough to play on. */
export const board = computed(() => {
  const chosen = fields.board.value;
  return chosen && longerSide(chosen.size) <= LONGEST_SIDE ? chosen : undefined;
});

export const viewport = new Viewport(board);
export const cursor = signal<Square | null>(null);
/** The type of the next tile. */
export const kind = signal(1);

export const movesOn = (played: Board) => games.value.get(nameOf(played));
export const positionOn = (played: Board) => new Position(played, tilesAfter(movesOn(played)));

export const position = computed(() => board.value && positionOn(board.value));

/** What the page answered to an action. */
interface Reply {
  text: string;
  marks: Mark[];
}

/** The answer to a dead end, with the way to a position that can be finished. */
interface WayBack extends Reply {
  /** The first tile that cannot stay, and all that were laid after it. */
  tiles: Tile[];
  /** Why this position cannot be finished. */
  reason: string;
}

/** An answer is shown until the position changes for which it was given. */
interface Dated<Answer> {
  board: string;
  moves: Move[] | undefined;
  answer: Answer;
}

function dated<Answer>(played: Board, answer: Answer): Dated<Answer> {
  return { board: nameOf(played), moves: movesOn(played), answer };
}

function ifCurrent<Answer>(given: Dated<Answer> | null): Answer | undefined {
  const played = board.value;
  const isCurrent = played && given?.board === nameOf(played) && given.moves === movesOn(played);
  return isCurrent ? given.answer : undefined;
}

const lastReply = signal<Dated<Reply> | null>(null);
const lastWayBack = signal<Dated<WayBack> | null>(null);

export function reply(played: Board, text: string, marks: Mark[] = []): void {
  lastReply.value = dated(played, { text, marks });
}

export function offer(played: Board, way: WayBack): void {
  lastReply.value = null;
  lastWayBack.value = dated(played, way);
}

const currentReply = computed(() => ifCurrent(lastReply.value));
export const wayBack = computed(() => ifCurrent(lastWayBack.value));

/** The line under the way back. A later reply takes the place of its reason. */
export const remark = computed(() => {
  return wayBack.value && (currentReply.value?.text ?? wayBack.value.reason);
});

export const drawing = computed(() => {
  const shown = position.value;
  const frame = viewport.frame.value;
  if (!shown || !frame) return undefined;
  // A stored game may have been changed from outside, so that its tiles do not fit.
  return attempt(() => library.draw_position(shown.board, shown.tiles, frame));
});

export const news = computed(() => {
  const shown = position.value;
  if (shown?.freeSquares() === 0) {
    return `Done! The board is covered by ${count(shown.tiles.length, "tile")}.`;
  }
  return (wayBack.value ?? currentReply.value)?.text ?? (shown && fields.obstacle.value);
});

/** What a click on the cursor's square would do. */
const preview = computed<{ text: string; mark: Mark } | undefined>(() => {
  const square = cursor.value;
  const shown = position.value;
  if (!square || !shown || !viewport.has(square)) return undefined;
  const saying = (text: string) => `Square ${squareText(square)}: ${text}`;

  if (isSame(square, shown.board.hole)) {
    return { text: saying("the hole"), mark: { squares: [square], look: "plain" } };
  }
  const laid = shown.tileOn(square);
  if (laid) {
    const text = saying(`take up ${listingLine(laid)}`);
    return { text, mark: { squares: squaresOf(laid), look: "plain" } };
  }
  const tile = { centre: square, kind: kind.value };
  const squares = squaresOf(tile);
  if (shown.fits(tile)) {
    return { text: saying(`lay L${tile.kind}`), mark: { squares, look: "preview" } };
  }
  return { text: saying(`L${tile.kind} does not fit`), mark: { squares, look: "blocked" } };
});

export const status = computed(() => {
  const shown = position.value;
  if (!shown) return undefined;
  const laid = count(shown.tiles.length, "tile");
  return preview.value?.text ?? `${laid} laid, ${count(shown.freeSquares(), "square")} free`;
});

export const marks = computed(() => {
  const replied = [wayBack.value, currentReply.value].flatMap((answer) => answer?.marks ?? []);
  const previewed = preview.value?.mark;
  if (!previewed) return replied;
  // The cursor shows a tile that does not fit by itself, and one such mark is enough.
  return [...replied.filter(({ look }) => look !== "blocked"), previewed];
});
