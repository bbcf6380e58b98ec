// Saves the board of the fields, and derives the command that writes the same bytes.

import { computed, signal } from "@preact/signals";
import { frameText, holeText, orderOf } from "../board/geometry";
import { firstProblem, obstacle } from "../board/state";
import { Jobs } from "../library/jobs";
import { library } from "../library/library";
import type { Figure } from "../library/types";
import { save } from "../ui/save";
import { Transient } from "../ui/transient";
import { figure, wantsTheWindow } from "./state";

export const jobs = new Jobs();
export const format = signal("svg");

/** The figure on the screen, less the options that `chess` would refuse for this format. */
const figureInFormat = computed<Figure | undefined>(() => {
  const shown = figure.value;
  if (!shown || firstProblem.value || obstacle.value) return undefined;
  const isAPicture = library
    .formats()
    .some((known) => known.value === format.value && known.is_a_picture);
  const hasTheStyle = isAPicture || (format.value === "grid" && shown.style === "type");
  return {
    ...shown,
    style: hasTheStyle ? shown.style : "classic",
    labels: isAPicture && shown.labels,
  };
});

/** Whether only a window of the board can be saved. */
export const isTooLarge = computed(() => {
  const shown = figureInFormat.value;
  return !!shown?.window && !library.can_write({ ...shown, window: null }, format.value);
});

/** A turn of the wheel must not cut the file down, so the window is saved only on request. */
const figureToSave = computed<Figure | undefined>(() => {
  const shown = figureInFormat.value;
  return shown && !wantsTheWindow.value && !isTooLarge.value ? { ...shown, window: null } : shown;
});

export const command = computed(() => {
  if (!figureToSave.value) return undefined;
  const { board, style, labels, step, window } = figureToSave.value;
  const order = orderOf(board.size);
  const words = [
    order === null ? `-n ${board.size.width}x${board.size.height}` : `-k ${order}`,
    `--hole ${holeText(board)}`,
    style !== "classic" && `--style ${style}`,
    labels && "--labels",
    step !== null && `--step ${step}`,
    window && `--window ${frameText(window)}`,
  ];
  return `chess ${words.filter(Boolean).join(" ")} -o chess.${format.value}`;
});

/** Why the last download gave no file. */
export const refusal = new Transient<string>(computed(() => command.value ?? firstProblem.value));

export function download(): void {
  const asked = { figure: figureToSave.value, format: format.value, command: command.value };
  const wanted = asked.figure;
  refusal.set(wanted ? undefined : `nothing was saved: ${firstProblem.value ?? obstacle.value}`);
  if (!wanted) return;
  jobs.start(async (job) => {
    const { value, problem } = await job.call("write", wanted, asked.format);
    if (value) save(`chess.${asked.format}`, value);
    else refusal.set(`nothing was saved: ${problem}`, asked.command);
  });
}
