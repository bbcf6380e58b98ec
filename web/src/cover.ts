// The view that shows a covered board.

import { stepsOf } from "./address";
import { byId, element, field, onChange, onClick, sentence } from "./dom";
import { oneAtATime, quick } from "./engine";
import { isSame, listingLine, squaresOf, squareText } from "./geometry";
import { frameOnScreen, goTo, pan, windowOf, zoom } from "./map";
import type { Figure, Square, Style } from "./protocol";
import { Stage } from "./stage";
import { change, onState, state } from "./store";
import * as values from "./values";

const ZOOM_KEYS: Record<string, number> = { "+": 0.5, "=": 0.5, "-": 2 };

/** What the stage shows. A board that cannot be covered is shown bare. */
let shown: Figure | null = null;

const describe = oneAtATime(async () => {
  const square = stage.cursor;
  const tile = square && shown && (await quick.call("tile_at", shown, square));
  stage.mark(tile ? squaresOf(tile) : square ? [square] : []);
  const caption = byId("cover-pointer");
  if (!square) return caption.replaceChildren();
  const holeLine = isSame(square, state.board.hole) && `${square.x} ${square.y} H`;
  const line = tile ? listingLine(tile) : holeLine;
  caption.replaceChildren(
    `Square ${squareText(square)}: `,
    line ? element("code", "", line) : "no tile",
  );
});

const stage: Stage = new Stage(byId("cover-stage"), {
  point: describe,
  pick(hole: Square) {
    change({ board: { ...state.board, hole }, window: windowOf(frameOnScreen()) });
  },
  key(key: string) {
    const factor = ZOOM_KEYS[key];
    if (factor) zoom(factor, stage.cursor);
    return factor !== undefined;
  },
  pan,
  zoom,
});

const draw = oneAtATime(async () => {
  const [asked, frame] = [state, frameOnScreen()];
  const window = windowOf(frame);
  let figure = { ...asked, window };
  let obstacle: string | undefined;
  const svg = await quick.call("write", figure, "svg").catch(async () => {
    obstacle = await quick.call("obstacle", asked.board);
    figure = { ...figure, step: 0 };
    return quick.call("write", figure, "svg");
  });
  shown = figure;
  stage.show(svg, frame);
  stage.root.classList.toggle("pannable", window !== null);
  byId("obstacle").textContent = obstacle ? sentence(obstacle) : "";
  field("download").disabled = obstacle !== undefined;
});

export function setUpCover(): void {
  onChange("style", (style) => change({ style: style as Style }));
  onChange("labels", () => change({ labels: field("labels").checked }));
  onChange("go-to", (text) => {
    if (text.trim()) goTo(values.square("square", text, state.board.size));
  });
  onClick("zoom-in", () => zoom(0.5, null));
  onClick("zoom-out", () => zoom(2, null));
  onClick("to-hole", () => state.board.hole && goTo(state.board.hole));
  onState(() => {
    const level = document.querySelector("option[value=level]");
    level?.toggleAttribute("disabled", stepsOf(state.board) === null);
    field("style").value = state.style;
    field("labels").checked = state.labels;
    field("to-hole").disabled = state.board.hole === null;
    if (state.view === "cover") draw();
  });
}
