// Keeps the browser's address in step with the state, so that reloading and Back work.

import { batch, computed, effect } from "@preact/signals";
import * as fields from "../board/state";
import * as check from "../check/state";
import { Transient } from "../ui/transient";
import { currentEntry, type Entry, restore } from "./entry";
import { follow } from "./follow";
import { link } from "./link";
import { view } from "./view";

/** Browsers refuse to change the address many times a second, as a drag would. */
const MILLISECONDS_BEFORE_ADDRESS_FOLLOWS = 200;
/** A board that is shown for this long between two keystrokes has been looked at. */
const SHORTEST_LOOK_MILLISECONDS = 1_000;

/** What was wrong with the link that was opened. */
export const linkNotice = new Transient<string>(link);

const entry = computed(currentEntry);

/** The keystrokes that make one board, and so one entry of the history. */
let typing: { lastKeystrokes: Map<string, Keystroke>; lastTime: number } | undefined;

function write(method: "pushState" | "replaceState"): void {
  try {
    if (JSON.stringify(history.state) === JSON.stringify(entry.value)) return;
    history[method](entry.value, "", link.value);
  } catch {
    // In a frame the page may have no address of its own, and it works without one.
  }
}

/** Makes a change that Back undoes. */
export function change(action: () => void): void {
  typing = undefined;
  write("replaceState");
  batch(action);
  write("pushState");
}

/** One edit of a field's text. */
export interface Keystroke {
  field: string;
  before: string;
  after: string;
}

/** Makes a change by typing. Back returns to each board that was used, and to none that was passed. */
export function changeByTyping(keystroke: Keystroke, action: () => void): void {
  const typed = typing?.lastKeystrokes ?? new Map();
  if (startsAnotherBoard(keystroke)) {
    change(action);
    typed.clear();
  } else {
    batch(action);
    write("replaceState");
  }
  typing = { lastKeystrokes: typed.set(keystroke.field, keystroke), lastTime: performance.now() };
}

function startsAnotherBoard(keystroke: Keystroke): boolean {
  const problem = view.value === "check" ? check.firstProblem : fields.firstProblem;
  if (problem.value) return false;
  if (!typing) return true;
  const wasLookedAt = performance.now() - typing.lastTime > SHORTEST_LOOK_MILLISECONDS;
  const last = typing.lastKeystrokes.get(keystroke.field);
  const wasComplete = last !== undefined && !onlyErases(last);
  return wasLookedAt || (wasComplete && replacesAll(keystroke));
}

const onlyErases = ({ before, after }: Keystroke) => isPartOf(after, before);

/** Putting text in, or erasing one of several characters, only mends what is there. */
function replacesAll({ before, after }: Keystroke): boolean {
  const erasesOne = after !== "" && after.length + 1 === before.length && isPartOf(after, before);
  return !erasesOne && !isPartOf(before, after);
}

/** Whether `whole` is `part` with something put in at one place. */
function isPartOf(part: string, whole: string): boolean {
  let same = 0;
  while (same < part.length && part[same] === whole[same]) same++;
  return part.length < whole.length && whole.endsWith(part.slice(same));
}

/** Opens a link within the page. */
export function open(hash: string): void {
  batch(() => linkNotice.set(follow(hash).join(";\n") || undefined));
}

function arrive(kept: Entry | null): void {
  typing = undefined;
  if (kept) batch(() => restore(kept));
  else open(location.hash);
}

export function keepAddress(): void {
  arrive(history.state);
  addEventListener("popstate", (event) => arrive(event.state));

  // Enter, or a click on anything but a field, uses the board that was typed.
  addEventListener("keydown", (event) => {
    if (event.key === "Enter") typing = undefined;
  });
  addEventListener("click", (event) => {
    if (!(event.target as Element).closest(".field")) typing = undefined;
  });

  effect(() => {
    entry.value;
    const timer = setTimeout(() => write("replaceState"), MILLISECONDS_BEFORE_ADDRESS_FOLLOWS);
    return () => clearTimeout(timer);
  });
}
