// Saves what is on the screen, and shows the command that writes the same bytes.

import { byId, clearProblem, field, onClick, save } from "./dom";
import { runJob } from "./engine";
import { frameText, orderOf, squareText } from "./geometry";
import { frameOnScreen, windowOf } from "./map";
import type { Figure } from "./protocol";
import { onState, state } from "./store";

/** The state, less the options that `chess` would refuse for this format. */
function figureFor(format: string): Figure {
  const isAPicture = format !== "grid" && format !== "listing";
  const hasTheStyle = isAPicture || (format === "grid" && state.style === "type");
  return {
    ...state,
    window: field("whole").checked ? null : windowOf(frameOnScreen()),
    style: hasTheStyle ? state.style : "classic",
    labels: isAPicture && state.labels,
  };
}

function commandFor(format: string): string {
  const { board, style, labels, step, window } = figureFor(format);
  const order = orderOf(board.size);
  const words = [
    order === null ? `-n ${board.size.width}x${board.size.height}` : `-k ${order}`,
    `--hole ${board.hole ? squareText(board.hole) : "none"}`,
    style !== "classic" && `--style ${style}`,
    labels && "--labels",
    step !== null && `--step ${step}`,
    window && `--window ${frameText(window)}`,
  ];
  return `chess ${words.filter(Boolean).join(" ")} -o chess.${format}`;
}

export function setUpDownload(): void {
  const showCommand = () => {
    byId("whole-choice").hidden = windowOf(frameOnScreen()) === null;
    byId("command").textContent = commandFor(field("format").value);
  };
  onState(showCommand);
  for (const id of ["format", "whole"]) field(id).addEventListener("change", showCommand);
  onClick("download", () => {
    const format = field("format").value;
    clearProblem();
    runJob(async (engine) =>
      save(`chess.${format}`, await engine.call("write", figureFor(format), format)),
    );
  });
}
