// Saves the marks as a spreadsheet, with a row for every file.

import { sizeText, squareText } from "../board/geometry";
import { library } from "../library/library";
import type { Task } from "../library/types";
import { Notice } from "../ui/notice";
import { save } from "../ui/save";
import { type Row, wordFor } from "./marking";
import { firstProblem, listed, markingOfFiles } from "./state";

const HEADINGS = ["file", "verdict", "faults", "remark", "board that was set"];

/** Without a byte-order mark, Excel would not read the text as UTF-8. */
const BYTE_ORDER_MARK = "\ufeff";

/** Why the last click saved nothing. */
export const refusal = new Notice(markingOfFiles);

export async function saveMarks(): Promise<void> {
  await listed;
  const marking = markingOfFiles.value;
  const task = marking.task;
  if (!task || marking.rows.length === 0) {
    refusal.say(`nothing was saved: ${firstProblem.value ?? "choose or drop some files first"}`);
    return;
  }
  await marking.finish();
  const board = inWords(task);
  const rows = [HEADINGS, ...marking.rows.map((row) => [...cellsOf(row), board])];
  const lines = rows.map((cells) => `${cells.map(quoted).join(",")}\r\n`);
  save("marks.csv", BYTE_ORDER_MARK + lines.join(""));
}

function cellsOf(row: Row): string[] {
  const start = [row.submission.path, wordFor(row)];
  const outcome = row.outcome.value;
  if (!outcome) return [...start, "", "checking was cancelled before this file"];
  const faults = BigInt(outcome.faults.length) + outcome.more_faults;
  return [...start, `${faults}`, [...outcome.main_faults, ...outcome.remarks].join(" | ")];
}

function inWords({ size, hole, numbering }: Task): string {
  const counting = library.numberings().find(({ value }) => value === numbering)?.label;
  const holeWords = hole ? `hole ${squareText(hole)} (${counting})` : "any hole";
  return `${size ? sizeText(size) : "any size"}, ${holeWords}`;
}

/**
 * A spreadsheet would run a cell that starts like a formula, so that gets an apostrophe. Some
 * spreadsheets ignore our quotes and start a cell after each `;`, tab or line break too.
 */
function quoted(text: string): string {
  const harmless = text.replace(/(^|[;\t\r\n])(?=[\s"]*[=+\-@])/g, "$1'");
  return `"${harmless.replaceAll('"', '""')}"`;
}
