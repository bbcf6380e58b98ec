// Makes the rows for what was dropped. The library says whose each file is, and what it holds.

import { library } from "../library/library";
import type { Content } from "../library/types";
import type { Found, FoundFile, Submission } from "./submissions";

/** This many bytes of a file are read to see what it holds. */
const BYTES_OF_A_START = 256 * 1024;
/** A remark names this many of a student's files at most. */
const MOST_NAMED = 4;
/** This is the remark on an archive. */
const NOT_UNPACKED =
  "it is an archive; unpack it and drop its folder, or give it to the command `chess mark`";

const ownName = (path: string) => path.slice(path.lastIndexOf("/") + 1);
const isShown = (path: string) => !path.split("/").slice(1).some(library.is_clutter);

/** A submission for each file, and for each student who has no answer. */
export async function sorted(found: Found): Promise<Submission[]> {
  const shown = found.files.filter(({ path }) => isShown(path));
  const folders = found.folders.filter(isShown);
  const students = library.students([
    ...shown.map(({ path }) => ({ path, is_a_folder: false })),
    ...folders.map((path) => ({ path, is_a_folder: true })),
  ]);
  const files = await submissionsOf(shown, students.length > 1);
  const top = [...folders, ...shown.map(({ path }) => path).filter(isInAFolder)][0]?.split("/")[0];

  const all = [...files];
  for (const { path, entries } of students) {
    const theirs = entries.flatMap((index) => files[index] ?? []);
    all.push(...withoutAnAnswer(path, theirs));
  }
  if (students.length === 0 && top === undefined) return all;
  if (students.length === 0 && top !== undefined) all.push(...withoutAnAnswer(top, files));
  return all.sort((one, other) => one.path.localeCompare(other.path, "en", { numeric: true }));
}

const isInAFolder = (path: string) => path.includes("/");

/** `out/*.txt` for `out/ada.txt`. */
const patternOf = (path: string) => path.replace(/[^/]*?(\.[^./]*)?$/, "*$1");

/**
 * Outside a class, each file may be another student's. So there a text without a board is an answer
 * too, if it was chosen by itself or lies beside answers of its type.
 */
async function submissionsOf(files: FoundFile[], isAClass: boolean): Promise<Submission[]> {
  const read: (FoundFile & { content: Content })[] = [];
  for (const file of files) read.push({ ...file, content: await contentOf(file) });
  const answers = read.filter(({ content }) => content === "answer");
  const patterns = new Set(answers.map(({ path }) => patternOf(path)));

  return read.map(({ path, file, content }) => {
    if (content === "archive") return { path, file: { problem: NOT_UNPACKED }, kind: "answer" };
    const mayBeOne = !isAClass && (!isInAFolder(path) || patterns.has(patternOf(path)));
    const isAnAnswer = content === "answer" || (content === "text" && mayBeOne);
    return { path, file, kind: isAnAnswer ? "answer" : "other" };
  });
}

/** A file that cannot be read is an answer, so that its row says so. */
async function contentOf({ path, file }: FoundFile): Promise<Content> {
  const start = await file.value
    ?.slice(0, BYTES_OF_A_START)
    .arrayBuffer()
    .catch(() => undefined);
  if (!start) return "answer";
  const isWhole = start.byteLength < BYTES_OF_A_START;
  return library.what_it_holds(ownName(path), new Uint8Array(start), isWhole);
}

function withoutAnAnswer(path: string, theirs: Submission[]): Submission[] {
  if (theirs.some(({ kind }) => kind === "answer")) return [];
  const names = theirs
    .map(({ path }) => ownName(path))
    .sort()
    .slice(0, MOST_NAMED);
  if (theirs.length > MOST_NAMED) names.push("and more");
  const problem =
    theirs.length === 0
      ? "it is an empty folder"
      : `there is no page or output with a board, but only ${names.join(", ")}`;
  return [{ path, file: { problem }, kind: "student without an answer" }];
}
