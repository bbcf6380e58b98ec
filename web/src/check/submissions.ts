// Finds the files in what was dropped or chosen, and reads them.

import type { Bytes, Result } from "../library/types";
import { folderIn, type Item } from "./folders";

const MOST_MEBIBYTES = 256;

/** What is to be checked. It is named by its path, since every student's file has one name. */
export interface Submission {
  path: string;
  file: Result<File>;
}

const UNREADABLE = "it cannot be read, or it has changed; choose it again";

/** Folders hold such things beside the user's own files. */
const isHidden = (name: string) => name.startsWith(".") || name === "__MACOSX";

function byPath(one: Submission, other: Submission): number {
  return one.path.localeCompare(other.path, "en", { numeric: true });
}

export function ofFile(file: File): Submission {
  return { path: file.webkitRelativePath || file.name, file: { value: file } };
}

export function ofChosenFolder(files: File[]): Submission[] {
  const isShown = ({ path }: Submission) => !path.split("/").slice(1).some(isHidden);
  return files.map(ofFile).filter(isShown).sort(byPath);
}

export async function ofDrop(transfer: DataTransfer): Promise<Submission[]> {
  // The browser empties `transfer` when the event ends, so nothing may be awaited before this.
  const found = [...transfer.items].map((dropped) => {
    const folder = folderIn(dropped);
    if (folder) return ofItem(folder, folder.name);
    const file = dropped.getAsFile();
    return file ? [ofFile(file)] : [];
  });
  return (await Promise.all(found)).flat();
}

/** An empty or unreadable folder gets a row too, so that no student is missing from the marks. */
async function ofItem(item: Item, path: string): Promise<Submission[]> {
  const contents = await item.open().catch(() => undefined);
  if (!contents) return [{ path, file: { problem: UNREADABLE } }];
  if (!Array.isArray(contents)) return [{ path, file: { value: contents } }];

  const shown = contents.filter(({ name }) => !isHidden(name));
  if (shown.length === 0) return [{ path, file: { problem: "it is an empty folder" } }];
  const found = shown.map((inside) => ofItem(inside, `${path}/${inside.name}`));
  return (await Promise.all(found)).flat().sort(byPath);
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
