// What Check is given, and the markings that follow from it.

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { attempt, library } from "../library/library";
import type { Task } from "../library/types";
import { Transient } from "../ui/transient";
import { Marking } from "./marking";
import { type Sorted, sorted } from "./sorting";
import { byItself, type Found, type Submission } from "./submissions";

/** Unless another is chosen, the hole counts as in `chess check`. */
export const USUAL_NUMBERING = "xy0";

export const typedSize = signal("");
export const typedHole = signal("");
export const numbering = signal(USUAL_NUMBERING);
export const pastedText = signal("");
const submissions = signal<Submission[]>([]);
/** What the marker should know of how the students were found. */
export const notice = signal<string | undefined>(undefined);
/** Whether the files lie in folders, of which the browser has named none that is empty. */
export const mayLackEmptyFolders = signal(false);
/** The file whose verdict is shown, or else the pasted text. */
export const opened = signal<Submission | "pasted">("pasted");
/** The newest choice of files, while it is being listed. That takes a moment for a folder. */
export const listing = signal<Promise<Sorted> | undefined>(undefined);

export const size = computed(() => attempt(() => library.set_size(typedSize.value)));
export const hole = computed(() => {
  const board = size.value.value ?? null;
  return attempt(() => library.set_hole(typedHole.value, numbering.value, board));
});
export const firstProblem = computed(() => size.value.problem ?? hole.value.problem);

const task = computed<Task | undefined>(() => {
  if (size.value.value === undefined || hole.value.value === undefined) return undefined;
  return { size: size.value.value, hole: hole.value.value, numbering: numbering.value };
});

export const markingOfFiles = computed(() => new Marking(task.value, submissions.value));

const markingOfText = computed(() => {
  const text = pastedText.value;
  const file = { value: new File([text], "") };
  return new Marking(task.value, text ? [byItself("pasted text", file, "answer")] : []);
});

export const openMarking = computed(() => {
  return opened.value === "pasted" ? markingOfText.value : markingOfFiles.value;
});

export const openRow = computed(() => {
  const { rows } = openMarking.value;
  if (opened.value === "pasted") return listing.value ? undefined : rows[0];
  return rows.find(({ submission }) => submission === opened.value);
});

/** Why the last drop or click was refused. It goes as soon as anything else is shown. */
export const refusal = new Transient<string>(
  computed(() => [markingOfFiles.value, openRow.value, firstProblem.value]),
);

/** Replaces the files. */
export async function take(found: Found | Promise<Found>): Promise<void> {
  const ours = Promise.resolve(found).then(sorted);
  batch(() => {
    listing.value = ours;
    submissions.value = [];
    notice.value = undefined;
    mayLackEmptyFolders.value = false;
  });
  const all = await ours;
  const { files, folders } = await found;
  if (listing.value !== ours) return;
  batch(() => {
    listing.value = undefined;
    submissions.value = all.submissions;
    notice.value = all.notice;
    mayLackEmptyFolders.value =
      folders.length === 0 && files.some(({ path }) => path.includes("/"));
    openTheFirstAnswer();
  });
}

function openTheFirstAnswer(): void {
  const all = submissions.value;
  opened.value = all.find(({ kind, counts }) => kind === "answer" && counts) ?? all[0] ?? "pasted";
}

export function paste(text: string): void {
  pastedText.value = text;
  if (text) opened.value = "pasted";
  else openTheFirstAnswer();
}

/** Starts each new marking, and stops the one that it replaces. */
export function keepMarking(): void {
  for (const derived of [markingOfFiles, markingOfText]) {
    effect(() => {
      const marking = derived.value;
      untracked(() => marking.start());
      return () => marking.stop();
    });
  }
}
