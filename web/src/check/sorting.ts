// Tells the answers from a class's other files, and finds the students who have no answer.

import type { Found, Submission } from "./submissions";

/** These are the names of programs, and of what builds them or is built from them. */
const SOURCE =
  /(\.(c|h|cc|cpp|cxx|hpp|java|py|ipynb|rs|js|sh|o|class|pyc|exe)~?|^a\.out|^makefile|^cmakelists\.txt)$/i;
/** These are the names of reports, pictures and notes. */
const DOCUMENT =
  /(\.(pdf|docx?|odt|pptx?|xlsx?|rtf|tex|md|html?|png|jpe?g|gif|svg|ya?ml)|^readme(\.txt)?)$/i;
/** A preamble has this word in its name. */
const PREAMBLE = /preamble/i;
/** A listing ends within this many bytes of the end of its file. */
const BYTES_OF_AN_END = 256;
/** A remark names this many of a folder's files at most. */
const MOST_NAMED = 4;

/** Folders hold such things beside the user's own files. A student may be listed as `. Kumar`. */
export const isHidden = (name: string) => /^(\.[^ ]|__MACOSX$)/.test(name);

const namesIn = (path: string) => path.split("/");
const ownName = (path: string) => path.slice(path.lastIndexOf("/") + 1);
const isShown = (path: string) => !namesIn(path).slice(1).some(isHidden);

/** A submission for each file, and for each student's folder that has no answer. */
export async function sorted(found: Found): Promise<Submission[]> {
  const shown = found.files.filter(({ path }) => isShown(path));
  const files: Submission[] = await Promise.all(
    shown.map(async (file) => ({ ...file, kind: (await isAnAnswer(file)) ? "answer" : "other" })),
  );
  const folders = foldersOfStudents([
    ...found.folders,
    ...found.files.map(({ path }) => folderOf(path)),
  ]);
  if (folders.length === 0) return files;

  const all = [...files, ...folders.flatMap((folder) => withoutAnAnswer(folder, files))];
  return all.sort((one, other) => one.path.localeCompare(other.path, "en", { numeric: true }));
}

async function isAnAnswer({ path, file }: Found["files"][number]): Promise<boolean> {
  const name = ownName(path);
  if (SOURCE.test(name) || DOCUMENT.test(name)) return false;
  if (!PREAMBLE.test(name)) return true;
  // Some programs append their tiles to the preamble itself.
  const end = await file.value
    ?.slice(-BYTES_OF_AN_END)
    .text()
    .catch(() => "");
  return /^\s*showpage\s*$/m.test(end ?? "");
}

function folderOf(path: string): string {
  return namesIn(path).slice(0, -1).join("/");
}

/** The students' folders are the first that lie side by side. Without such, there is one student. */
function foldersOfStudents(folders: string[]): string[] {
  const paths = folders.filter((folder) => folder !== "" && isShown(folder)).map(namesIn);
  const atDepth = (depth: number) => {
    const deepEnough = paths.filter((names) => names.length >= depth);
    return [...new Set(deepEnough.map((names) => names.slice(0, depth).join("/")))];
  };
  let depth = 1;
  while (atDepth(depth).length === 1) depth++;
  return atDepth(depth).length > 1 ? atDepth(depth) : atDepth(1);
}

function withoutAnAnswer(folder: string, files: Submission[]): Submission[] {
  const theirs = files.filter(({ path }) => path === folder || path.startsWith(`${folder}/`));
  if (theirs.some(({ kind }) => kind === "answer")) return [];
  const names = theirs
    .map(({ path }) => ownName(path))
    .sort()
    .slice(0, MOST_NAMED);
  if (theirs.length > MOST_NAMED) names.push("and more");
  const problem =
    theirs.length === 0
      ? "it is an empty folder"
      : `the folder holds no page or output, but only ${names.join(", ")}`;
  return [{ path: folder, file: { problem }, kind: "folder without an answer" }];
}
