// What the user can do in Play. Actions take effect in the order in which they were given, each on
// the board that was shown at its click. So one that follows a search waits for it.

import { isSame, nameOf, squaresOf } from "../board/geometry";
import type { Surface } from "../board/gestures";
import { Jobs } from "../library/jobs";
import { library } from "../library/library";
import type { Board, DeadEnd, Square, Tile } from "../library/types";
import { count } from "../ui/words";
import { type Move, setMoves } from "./games";
import { board, cursor, kind, movesOn, positionOn, reply, viewport } from "./state";

/** The type that a quarter turn clockwise makes of each. */
const TURNED: Record<number, number> = { 1: 2, 2: 4, 4: 3, 3: 1 };

export const jobs = new Jobs();
export const surface: Surface = { viewport, cursor, pick };

let lastAction = Promise.resolve();

function inTurn(action: (played: Board) => void | Promise<void>): void {
  const played = board.value;
  if (played) lastAction = lastAction.then(() => action(played));
}

function make(played: Board, move: Move): void {
  if (move.length > 0) setMoves(nameOf(played), [...(movesOn(played) ?? []), move]);
}

function pick(square: Square): void {
  const tile = { centre: square, kind: kind.value };
  inTurn((played) => {
    const position = positionOn(played);
    const laid = position.tileOn(square);
    if (laid) make(played, [laid]);
    else if (position.fits(tile)) make(played, [tile]);
    else if (isSame(square, played.hole))
      reply(played, "That is the hole, which stays bare. Choose a free square.");
    else {
      const text = `L${tile.kind} does not fit there. Turn it, or choose another square.`;
      reply(played, text, { squares: squaresOf(tile), look: "blocked" });
    }
  });
}

export function turn(): void {
  kind.value = TURNED[kind.value] ?? 1;
}

export function undo(): void {
  inTurn((played) => {
    const moves = movesOn(played);
    if (moves?.length) setMoves(nameOf(played), moves.slice(0, -1));
    else reply(played, "There is no move to undo.");
  });
}

export function startAgain(): void {
  inTurn((played) => make(played, positionOn(played).tiles));
}

/** Searches for the tiles that finish the board, and says why if there are none. */
function search(use: (played: Board, rest: Tile[]) => void): void {
  inTurn(async (played) => {
    const moves = movesOn(played);
    const position = positionOn(played);
    if (position.freeSquares() === 0) return;
    await jobs.start(async (job) => {
      const { value, problem } = await job.call("finish", played, position.tiles);
      // Another tab may have made a move meanwhile.
      if (movesOn(played) !== moves) return;
      if (Array.isArray(value)) use(played, value);
      else if (value) sayNo(played, value);
      else reply(played, problem);
    }).ended;
  });
}

function sayNo(played: Board, { reason, square }: DeadEnd): void {
  const position = positionOn(played);
  // No move is to blame on a board that cannot be covered at all.
  const advice = library.obstacle(played) ? "" : " Try Undo.";
  const text = `No: ${reason.replace("\n", `${advice}\n`)}`;
  if (!square) {
    reply(played, text);
    return;
  }
  // The reason is about the square's whole part, if that cannot be covered for its size.
  const part = position.partAround(square);
  reply(played, text, { squares: part.length % 3 === 0 ? [square] : part, look: "stuck" });
  bringIntoView(played, square);
}

function bringIntoView(played: Board, square: Square): void {
  if (played === board.value && !viewport.has(square)) viewport.goTo(square);
}

export function ask(): void {
  search((played, rest) => reply(played, `Yes, with ${count(rest.length, "more tile")}.`));
}

export function hint(): void {
  search((played, [tile]) => {
    if (!tile) return;
    make(played, [tile]);
    const text = "The marked tile leads to a covered board.";
    reply(played, text, { squares: squaresOf(tile), look: "hint" });
    bringIntoView(played, tile.centre);
  });
}

export function finish(): void {
  search(make);
}

/** R, U and Ctrl+Z work wherever no field has the focus, and no dialog hides the board. */
export function onKey(event: KeyboardEvent): void {
  if (event.altKey || (event.target as Element).matches(".field *")) return;
  const isHidden = document.querySelector("dialog[open]") !== null;
  const key = event.key.toLowerCase();
  const hasCtrl = event.ctrlKey || event.metaKey;
  if (hasCtrl && key === "z") {
    // The browser's own undo would change the field that was typed in last, and so the board.
    event.preventDefault();
    if (!event.shiftKey && !isHidden) undo();
  }
  if (hasCtrl || isHidden) return;
  if (key === "u") undo();
  if (key === "r") turn();
}
