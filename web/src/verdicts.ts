// Verdicts for people: one in full, or many as a spreadsheet.

import { count, element, sentence } from "./dom";
import type { Verdict } from "./protocol";

export function wordFor({ valid, error }: Verdict): string {
  return valid ? "valid" : error ? "not judged" : "wrong";
}

const faultCount = (verdict: Verdict) => verdict.faults.length + verdict.more_faults;

function headline(verdict: Verdict): string {
  const { width, height, hole, tiles } = verdict;
  if (verdict.error) return "Not judged";
  if (!verdict.valid) return `Wrong: ${count(faultCount(verdict), "fault")}`;
  return `Valid: ${width}×${height} board, ${hole ? `hole ${hole}` : "no hole"}, ${count(tiles, "tile")}`;
}

/** The library puts what it quotes between backticks. */
function withCode(message: string): (Node | string)[] {
  return message.split("`").map((part, index) => (index % 2 ? element("code", "", part) : part));
}

function remark(title: string, message: string): HTMLElement {
  return element("p", "news", element("strong", "", `${title}: `), ...withCode(`${message}.`));
}

export function inFull(verdict: Verdict): HTMLElement[] {
  const { file, faults, more_faults, hints, departure, warnings, lines, error } = verdict;
  const items = faults.map(({ line, message }) => `Line ${line}: ${message}`);
  if (more_faults > 0) items.push(`And ${count(more_faults, "more fault")}`);
  const judged = lines
    .slice(-4)
    .map(([first, last]) => `${first}-${last}`)
    .join(", ");
  return [
    element("h3", wordFor(verdict), headline(verdict)),
    element("p", "help", element("bdi", "", file), judged && `, lines ${judged}`),
    ...(error ? [element("p", "", ...withCode(sentence(error)))] : []),
    ...hints.map((hint) => remark("Likely cause", hint)),
    ...(departure ? [remark("If the program follows the proof", departure.message)] : []),
    ...warnings.map((warning) => remark("Warning", warning)),
    element("ul", "", ...items.map((item) => element("li", "", ...withCode(item)))),
  ];
}

/** A spreadsheet would run a cell that starts like a formula, so such a cell gets an apostrophe. */
function cell(text: string): string {
  return `"${text.replace(/^(?=\s*[=+\-@]|[\t\r])/, "'").replaceAll('"', '""')}"`;
}

export function csv(verdicts: Verdict[]): string {
  const row = (verdict: Verdict) => {
    const { file, error, hints, departure, faults, warnings } = verdict;
    const remark = error ?? hints[0] ?? departure?.message ?? faults[0]?.message ?? warnings[0];
    return [file, wordFor(verdict), `${faultCount(verdict)}`, remark ?? ""];
  };
  const rows = [["file", "verdict", "faults", "remark"], ...verdicts.map(row)];
  // Without a byte-order mark, Excel would not read the text as UTF-8.
  return `\ufeff${rows.map((cells) => `${cells.map(cell).join(",")}\r\n`).join("")}`;
}
