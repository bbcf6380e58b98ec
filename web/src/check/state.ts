// What Check is given, and the markings that follow from it.

import { computed, effect, signal, untracked } from "@preact/signals";
import { attempt, library } from "../library/library";
import type { Task } from "../library/types";
import { Marking } from "./marking";
import { ofFile, type Submission } from "./submissions";

export const typedSize = signal("");
export const typedHole = signal("");
export const numbering = signal("xy0");
export const pastedText = signal("");
const submissions = signal<Submission[]>([]);
/** The number of the file whose verdict is shown, or else the pasted text. */
export const opened = signal<number | "pasted">("pasted");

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
  return new Marking(task.value, text ? [ofFile(new File([text], "pasted text"))] : []);
});

export const openMarking = computed(() => {
  return opened.value === "pasted" ? markingOfText.value : markingOfFiles.value;
});

export const openRow = computed(() => {
  return openMarking.value.rows[opened.value === "pasted" ? 0 : opened.value];
});

/** Resolves once the newest choice of files is listed, which takes a moment for a folder. */
export let listed: Promise<void> = Promise.resolve();

/** Replaces the files. */
export function take(found: Submission[] | Promise<Submission[]>): void {
  submissions.value = [];
  opened.value = 0;
  const listing = Promise.resolve(found).then((all) => {
    if (listed === listing) submissions.value = all;
  });
  listed = listing;
}

export function paste(text: string): void {
  pastedText.value = text;
  opened.value = text ? "pasted" : 0;
}

/** Starts each new marking, and stops the one that it replaces. */
export function keepMarking(): void {
  for (const derived of [markingOfFiles, markingOfText]) {
    effect(() => {
      const marking = derived.value;
      untracked(() => marking.start());
      return () => marking.abandon();
    });
  }
}
