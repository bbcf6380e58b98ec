// What the user can do in Play. Actions take effect in the order in which they were given, each on
// the board that was shown at its click. So one that follows a search waits for it.

import { isSame, listingLine, nameOf, squaresOf } from "../board/geometry";
import type { Surface } from "../board/gestures";
import type { Mark } from "../board/Stage";
import { Jobs } from "../library/jobs";
import { library } from "../library/library";
import type { Board, DeadEnd, Square, Tile } from "../library/types";
import { count } from "../ui/words";
import { type Move, setMoves } from "./games";
import { board, cursor, kind, movesOn, offer, positionOn, reply, viewport, wayBack } from "./state";
import { tilesThatCanStay } from "./way-back";

/** The type that a quarter turn clockwise makes of each. */
const TURNED: Record<number, number> = { 1: 2, 2: 4, 4: 3, 3: 1 };

export const jobs = new Jobs();
export const surface: Surface = { viewport, cursor, pick, secondPickUndoes: true };

/** The actions that wait for a search. */
let queue = { last: Promise.resolve() };

function inTurn(action: (played: Board) => void | Promise<void>): void {
  const played = board.value;
  const ours = queue;
  if (played) ours.last = ours.last.then(() => (ours === queue ? action(played) : undefined));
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
      reply(played, text, [{ squares: squaresOf(tile), look: "blocked" }]);
    }
  });
}

export function turn(): void {
  kind.value = TURNED[kind.value] ?? 1;
}

/** The moves that can be redone, and the game that they would follow. Any other move ends them. */
const undone = new Map<string, { after: Move[]; moves: Move[] }>();

function toRedo(played: Board): Move[] {
  const kept = undone.get(nameOf(played));
  return kept && kept.after === movesOn(played) ? kept.moves : [];
}

/** Goes back or forth, to the position after this many moves. */
function goToMove(played: Board, count: number): void {
  const all = [...(movesOn(played) ?? []), ...toRedo(played)];
  const after = all.slice(0, count);
  setMoves(nameOf(played), after);
  undone.set(nameOf(played), { after, moves: all.slice(count) });
}

export function undo(): void {
  inTurn((played) => {
    const moves = movesOn(played);
    if (moves?.length) goToMove(played, moves.length - 1);
    else reply(played, "There is no move to undo.");
  });
}

export function redo(): void {
  inTurn((played) => {
    if (toRedo(played).length > 0) goToMove(played, (movesOn(played)?.length ?? 0) + 1);
    else reply(played, "There is no move to redo.");
  });
}

/** Takes up the tiles that cannot stay. A search, and all that waits for it, was about the dead end. */
export function goBack(): void {
  const played = board.value;
  const way = wayBack.value;
  if (!played || !way) return;
  queue = { last: Promise.resolve() };
  jobs.cancel();
  make(played, way.tiles);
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
      // No tile is to blame on a board that cannot be covered at all.
      const hasAWayBack = value && !Array.isArray(value) && !library.obstacle(played);
      const staying = hasAWayBack ? await tilesThatCanStay(job, played, position.tiles) : undefined;
      // Another tab may have made a move meanwhile.
      if (movesOn(played) !== moves) return;
      if (Array.isArray(value)) use(played, value);
      else if (value) sayNo(played, value, position.tiles.slice(staying ?? position.tiles.length));
      else reply(played, problem);
    }).ended;
  });
}

/** The first of the `tiles` to take up cannot stay. There are none if no tile is to blame. */
function sayNo(played: Board, { reason, square }: DeadEnd, tiles: Tile[]): void {
  const marks: Mark[] = [];
  if (square) {
    // The reason is about the square's whole part, if that cannot be covered for its size.
    const part = positionOn(played).partAround(square);
    marks.push({ squares: part.length % 3 === 0 ? [square] : part, look: "stuck" });
  }
  const [blamed] = tiles;
  if (!blamed) {
    reply(played, `No: ${reason}`, marks);
    if (square) bringIntoView(played, square);
    return;
  }
  marks.push({ squares: squaresOf(blamed), look: "blamed" });
  const text = `No: not since the marked tile, \`${listingLine(blamed)}\`.`;
  offer(played, { text, marks, tiles, reason });
  bringIntoView(played, blamed.centre);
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
    reply(played, text, [{ squares: squaresOf(tile), look: "hint" }]);
    bringIntoView(played, tile.centre);
  });
}

export function finish(): void {
  search(make);
}

/** These keys work wherever no field has the focus, and no dialog hides the board. */
export function onKey(event: KeyboardEvent): void {
  if (event.altKey || (event.target as Element).matches(".field *")) return;
  const key = event.key.toLowerCase();
  const hasCtrl = event.ctrlKey || event.metaKey;
  const withCtrl: Record<string, () => void> = { z: event.shiftKey ? redo : undo, y: redo };
  const alone: Record<string, () => void> = { u: undo, r: turn };
  const action = (hasCtrl ? withCtrl : alone)[key];
  // The browser's own undo would change the field that was typed in last, and so the board.
  if (action && hasCtrl) event.preventDefault();
  // A key that is held down would go through the whole game.
  if (!event.repeat && !document.querySelector("dialog[open]")) action?.();
}
