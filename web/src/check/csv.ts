// Saves the marks as a spreadsheet, with a row for each that the table has.

import { effect, signal } from "@preact/signals";
import { sizeText, squareText } from "../board/geometry";
import { library } from "../library/library";
import type { Task } from "../library/types";
import { save } from "../ui/save";
import { isJudged, type Row, wordFor } from "./marking";
import { firstProblem, listing, markingOfFiles, refusal } from "./state";

/** These head the columns. */
const HEADINGS = ["file", "verdict", "faults", "remark", "board that was set", "student", "counts"];

/** Without a byte-order mark, Excel would not read the text as UTF-8. */
const BYTE_ORDER_MARK = "\ufeff";

/** Whether the marks are to be saved as soon as the table is complete. */
export const isWaitingToSave = signal(false);

export function saveMarks(): void {
  if (markingOfFiles.value.wasCancelled.value) saveTheTable();
  else if (firstProblem.value) refusal.set(`nothing was saved: ${firstProblem.value}`);
  else isWaitingToSave.value = true;
}

/** The wait goes on while a field is being mended, and Cancel ends it. */
export function keepSaving(): void {
  effect(() => {
    if (!isWaitingToSave.value || listing.value) return;
    const { unchecked, wasCancelled } = markingOfFiles.value;
    const isComplete = unchecked.value.length === 0;
    if (isComplete || wasCancelled.value) isWaitingToSave.value = false;
    if (isComplete) saveTheTable();
  });
}

function saveTheTable(): void {
  const { task, answers, others } = markingOfFiles.value;
  if (!task || answers.length === 0) {
    const why =
      others.length > 0 ? "none of the files is an answer" : "choose or drop some files first";
    refusal.set(`nothing was saved: ${why}`);
    return;
  }
  const board = inWords(task);
  const rows = [HEADINGS, ...answers.map((row) => [...cellsOf(row), board, ...whose(row)])];
  const lines = rows.map((cells) => `${cells.map(quoted).join(",")}\r\n`);
  save("marks.csv", BYTE_ORDER_MARK + lines.join(""));
}

function cellsOf(row: Row): string[] {
  const start = [row.submission.path, wordFor(row)];
  const outcome = row.outcome.value;
  if (!outcome) return [...start, "", "checking was cancelled before this file"];
  const faults = isJudged(row) ? BigInt(outcome.faults.length) + outcome.more_faults : "";
  const remarks = [row.submission.doubt ?? [], outcome.main_faults, outcome.remarks].flat();
  return [...start, `${faults}`, remarks.join(" | ")];
}

function whose({ submission }: Row): string[] {
  return [submission.student, submission.counts ? "yes" : ""];
}

function inWords(task: Task): string {
  return `${task.size ? sizeText(task.size) : "any size"}, ${holeInWords(task)}`;
}

function holeInWords({ hole, numbering }: Task): string {
  if (hole === "any") return "any hole";
  if (hole === "none") return "no hole";
  const counting = library.numberings().find(({ value }) => value === numbering)?.label;
  return `hole ${squareText(hole)} (${counting})`;
}

/**
 * A spreadsheet would run a cell that starts like a formula, so that gets an apostrophe. Some
 * spreadsheets ignore our quotes and start a cell after each `;`, tab or line break too.
 */
function quoted(text: string): string {
  const harmless = text.replace(/(^|[;\t\r\n])(?=[\s"]*[=+\-@])/g, "$1'");
  return `"${harmless.replaceAll('"', '""')}"`;
}
