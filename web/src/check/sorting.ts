// Makes the rows for what was dropped. The library says whose each file is, and what it holds.

import { library } from "../library/library";
import type { Class, Content, Student } from "../library/types";
import { byItself, type Found, type FoundFile, type Submission } from "./submissions";

/** This many bytes of a file are read to see what it holds. */
const BYTES_OF_A_START = 256 * 1024;
/** A remark names this many of a student's files at most. */
const MOST_NAMED = 4;
/** This is the remark on an archive. */
const NOT_UNPACKED =
  "it is an archive; unpack it and drop its folder, or give it to the command `chess mark`";

/** This is the remark on a source that may be another student's. */
const NOT_ANSWERED = "no page or output of its name lies beside this source";

const ownName = (path: string) => path.slice(path.lastIndexOf("/") + 1);
const isShown = (path: string) => !path.split("/").slice(1).some(library.is_clutter);

const isInAFolder = (path: string) => path.includes("/");
const folderOf = (path: string) => path.slice(0, path.lastIndexOf("/") + 1);
const withoutExtension = (path: string) => path.replace(/\.[^./]*$/, "");
/** `out/*.txt` for `out/ada.txt`. */
const patternOf = (path: string) => path.replace(/[^/]*?(\.[^./]*)?$/, "*$1");

type ReadFile = FoundFile & { content: Content };

const isASource = ({ content }: ReadFile) => content === "program" || content === "source";
const holdsABoard = ({ content }: ReadFile) => content === "page" || content === "answer";

export interface Sorted {
  /** One for each file, and one for each student or doubtful source that has no answer. */
  submissions: Submission[];
  /** What the marker should know of how the students were found. */
  notice?: string;
}

export async function sorted(found: Found): Promise<Sorted> {
  const read: ReadFile[] = [];
  for (const file of found.files.filter(({ path }) => isShown(path))) {
    read.push({ ...file, content: await contentOf(file) });
  }
  const folders = found.folders.filter(isShown);
  const theClass = library.students([
    ...read.map(({ path, content }) => ({ path, content })),
    ...folders.map((path) => ({ path, content: "folder" as const })),
  ]);
  const { students } = theClass;
  const files = submissionsOf(read, students.length > 1);
  const top = [...folders, ...read.map(({ path }) => path).filter(isInAFolder)][0]?.split("/")[0];

  const all = [...files];
  for (const student of students) all.push(...giveTo(student, read, files));
  if (students.length === 0) all.push(...missingAnswers(top, read, files, true));
  if (students.length > 0 || top !== undefined) {
    all.sort((one, other) => one.path.localeCompare(other.path, "en", { numeric: true }));
  }
  return { submissions: all, notice: noticeOf(theClass, all) };
}

function noticeOf({ refusal, in_a_section }: Class, all: Submission[]): string | undefined {
  if (in_a_section) return `Each folder as deep as ${in_a_section} is taken for a student’s.`;
  if (!refusal || all.filter(({ counts }) => counts).length < 2) return undefined;
  return `Each file counts by itself. No students were found, since ${refusal}.`;
}

/**
 * Outside a class, each file may be another student's. So there a text without a board is an answer
 * too, if it was chosen by itself or lies beside answers of its type.
 */
function submissionsOf(read: ReadFile[], isAClass: boolean): Submission[] {
  const patterns = new Set(read.filter(holdsABoard).map(({ path }) => patternOf(path)));
  return read.map((one) => {
    const { path, file, content } = one;
    if (content === "archive") return byItself(path, { problem: NOT_UNPACKED }, "answer");
    const mayBeOne = !isAClass && (!isInAFolder(path) || patterns.has(patternOf(path)));
    const isAnAnswer = holdsABoard(one) || (content === "text" && mayBeOne);
    return byItself(path, file, isAnAnswer ? "answer" : "other");
  });
}

/** Puts the student's name on those of the `files` that are theirs, and returns any further rows. */
function giveTo(student: Student, read: ReadFile[], files: Submission[]): Submission[] {
  const theirs = student.entries.flatMap((index) => files[index] ?? []);
  const theirFiles = student.entries.flatMap((index) => read[index] ?? []);
  const missing = missingAnswers(student.path, theirFiles, theirs, student.doubt !== null);
  const rows = [...theirs, ...missing];
  const counting = files[student.counting ?? -1] ?? rows.find(({ counts }) => counts);
  for (const row of rows) {
    row.student = student.name;
    row.counts = row === counting;
    row.doubt = student.doubt ?? undefined;
  }
  return missing;
}

/**
 * The rows that say "no answer". If the files `mayBeSeveral` students', each source needs
 * an answer beside it. Otherwise the `folder` needs one.
 */
function missingAnswers(
  folder: string | undefined,
  read: ReadFile[],
  files: Submission[],
  mayBeSeveral: boolean,
): Submission[] {
  const answers = files.filter(({ kind }) => kind === "answer");
  const sources = read.filter(isASource).map(({ path }) => path);
  if (mayBeSeveral && sources.length + answers.length > 1 && sources.length > 0) {
    // A source that is alone may have an answer of any name in its folder.
    const keyOf = sources.length > 1 ? withoutExtension : folderOf;
    const answered = new Set(answers.map(({ path }) => keyOf(path)));
    const unanswered = sources.filter((path) => !answered.has(keyOf(path)));
    return unanswered.map((path) => withoutAnAnswer(path, NOT_ANSWERED));
  }
  if (answers.length > 0 || folder === undefined) return [];
  return [withoutAnAnswer(folder, whatThereIs(files))];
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

function withoutAnAnswer(path: string, problem: string): Submission {
  return byItself(path, { problem }, "student without an answer");
}

function whatThereIs(files: Submission[]): string {
  if (files.length === 0) return "it is an empty folder";
  const names = files
    .map(({ path }) => ownName(path))
    .sort()
    .slice(0, MOST_NAMED);
  if (files.length > MOST_NAMED) names.push("and more");
  return `there is no page or output with a board, but only ${names.join(", ")}`;
}
