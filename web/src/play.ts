// The view in which tiles are laid by hand.

import { addressOf, FIRST_STATE } from "./address";
import { byId, count, field, onClick } from "./dom";
import { cancelJob, oneAtATime, quick, runJob } from "./engine";
import {
  contains,
  isSame,
  listingLine,
  longerSide,
  squaresOf,
  squareText,
  whole,
} from "./geometry";
import type { Square, Tile } from "./protocol";
import { Stage } from "./stage";
import { onState, state } from "./store";

const LONGEST_SIDE = 32n;
/** The type that a quarter turn clockwise makes of each. */
const TURNED: Record<number, number> = { 1: 2, 2: 4, 4: 3, 3: 1 };

let tiles: Tile[] = [];
/** The positions before each move, oldest first. */
let earlier: Tile[][] = [];
/** The board that `tiles` lie on, as an address names it. */
let boardInPlay = "";

const radio = (selector: string) => byId("kinds").querySelector(selector) as HTMLInputElement;
const kind = () => Number(radio(":checked").value);
const isTooLarge = () => longerSide(state.board.size) > LONGEST_SIDE;
const tileOn = (square: Square) =>
  tiles.find((tile) => squaresOf(tile).some((it) => isSame(it, square)));

function fits(tile: Tile): boolean {
  const { size, hole } = state.board;
  return squaresOf(tile).every(
    (it) => contains(whole(size), it) && !isSame(it, hole) && !tileOn(it),
  );
}

function freeSquares(): number {
  const { size, hole } = state.board;
  return Number(size.width * size.height) - 3 * tiles.length - (hole ? 1 : 0);
}

function tell(news: string): void {
  byId("play-news").textContent = news;
}

function preview(square: Square | null): void {
  const laid = square && tileOn(square);
  const tile = laid ?? (square && { centre: square, kind: kind() });
  stage.mark(tile ? squaresOf(tile) : [], !tile || laid ? "" : fits(tile) ? "preview" : "blocked");
  const what = laid
    ? `take up ${listingLine(laid)}`
    : tile && fits(tile)
      ? `lay L${kind()}`
      : `L${kind()} does not fit`;
  const score = `${count(tiles.length, "tile")} laid, ${count(freeSquares(), "square")} free`;
  byId("play-pointer").textContent = square ? `Square ${squareText(square)}: ${what}` : score;
}

const draw = oneAtATime(async () => {
  for (const id of ["ask", "hint", "finish"]) field(id).disabled = isTooLarge();
  if (isTooLarge()) {
    stage.clear();
    byId("play-pointer").textContent = "";
    return tell(
      `Boards up to ${LONGEST_SIDE}×${LONGEST_SIDE} can be played. Choose a smaller one.`,
    );
  }
  const { board } = state;
  stage.show(await quick.call("draw_position", board, tiles), whole(board.size));
});

function show(position: Tile[]): void {
  // An answer about the last position would be wrong for this one.
  cancelJob();
  tiles = position;
  tell(freeSquares() === 0 ? `Done! The board is covered by ${count(tiles.length, "tile")}.` : "");
  draw();
}

function move(position: Tile[]): void {
  earlier.push(tiles);
  show(position);
}

function undo(): void {
  show(earlier.pop() ?? tiles);
}

function turn(): void {
  radio(`[value="${TURNED[kind()]}"]`).checked = true;
  preview(stage.cursor);
}

const KEYS: Record<string, () => void> = { r: turn, u: undo };

const stage: Stage = new Stage(byId("play-stage"), {
  point: preview,
  pick(square: Square) {
    const [laid, tile] = [tileOn(square), { centre: square, kind: kind() }];
    if (laid) move(tiles.filter((it) => it !== laid));
    else if (fits(tile)) move([...tiles, tile]);
    else tell(`L${tile.kind} does not fit there. Turn it, or choose another square.`);
  },
  key(key: string) {
    KEYS[key]?.();
    return key in KEYS;
  },
});

/** Searches for the tiles that finish the board, and says why if there are none. */
function search(use: (rest: Tile[]) => void): void {
  if (freeSquares() === 0) return;
  runJob(async (engine) => {
    const rest = await engine.call("finish", state.board, tiles);
    if (typeof rest === "string") tell(`No: ${rest}`);
    else use(rest);
  });
}

export function setUpPlay(): void {
  onClick("turn", turn);
  onClick("undo", undo);
  onClick("clear", () => move([]));
  onClick("ask", () => search((rest) => tell(`Yes, with ${count(rest.length, "more tile")}.`)));
  onClick("hint", () => search((rest) => move([...tiles, ...rest.slice(0, 1)])));
  onClick("finish", () => search((rest) => move([...tiles, ...rest])));
  byId("kinds").addEventListener("change", () => preview(stage.cursor));
  byId("play-stage").addEventListener("contextmenu", (event) => {
    event.preventDefault();
    turn();
  });
  onState(() => {
    const board = addressOf({ ...FIRST_STATE, board: state.board });
    if (state.view !== "play") return;
    if (board !== boardInPlay) [boardInPlay, tiles, earlier] = [board, [], []];
    show(tiles);
  });
}
