// The files that were dropped or chosen, and their bytes.

import type { Bytes, Result } from "../library/types";

/** A file is held in memory, so a larger one is not judged. */
const MOST_MEBIBYTES = 256;

/** What is to be checked. It is named by its path, since every student's file has one name. */
export interface Submission {
  path: string;
  file: Result<File>;
  /** Programs, preambles and documents are `other` files, and no answers. */
  kind: "answer" | "other" | "student without an answer";
  /** Whose it is. A file that belongs to no known student stands for one, under its own path. */
  student: string;
  /** Whether this is the one row that gives that student's mark. */
  counts: boolean;
  /** Why it may not be the last work of just that student. */
  doubt?: string;
}

export type FoundFile = Pick<Submission, "path" | "file">;

/** What a drop or a choice holds. */
export interface Found {
  files: FoundFile[];
  /** The paths of the folders, as far as the browser tells of them. Some may be empty. */
  folders: string[];
}

/** A browser gives no more exact reason than this. */
export const UNREADABLE = "it cannot be read, or it has changed; choose it again";

/** A submission that is not known to belong with any other. */
export function byItself(
  path: string,
  file: Submission["file"],
  kind: Submission["kind"],
): Submission {
  return { path, file, kind, student: path, counts: kind !== "other" };
}

export function ofFiles(files: Iterable<File>): Found {
  const named = (file: File) => ({
    path: file.webkitRelativePath || file.name,
    file: { value: file },
  });
  return { files: [...files].map(named), folders: [] };
}

export function together(all: Found[]): Found {
  return {
    files: all.flatMap(({ files }) => files),
    folders: all.flatMap(({ folders }) => folders),
  };
}

export async function bytesOf({ file }: Submission): Promise<Result<Bytes>> {
  if (!file.value) return { problem: file.problem };
  if (file.value.size > MOST_MEBIBYTES * 2 ** 20) {
    return { problem: `it is larger than ${MOST_MEBIBYTES} MiB; use the chess command for it` };
  }
  try {
    return { value: new Uint8Array(await file.value.arrayBuffer()) };
  } catch {
    return { problem: UNREADABLE };
  }
}
