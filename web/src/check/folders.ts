// Lists a dropped folder. Browsers have two interfaces for that, and neither works everywhere.

import { library } from "../library/library";
import { type Found, together, UNREADABLE } from "./submissions";

export async function allIn(entry: FileSystemEntry, path = entry.name): Promise<Found> {
  try {
    if (entry.isFile) {
      return {
        files: [{ path, file: { value: await fileOf(entry as FileSystemFileEntry) } }],
        folders: [],
      };
    }
    const entries = await entriesOf(entry as FileSystemDirectoryEntry);
    const shown = entries.filter(({ name }) => !library.is_clutter(name));
    const inside = await Promise.all(shown.map((inner) => allIn(inner, `${path}/${inner.name}`)));
    return together([{ files: [], folders: [path] }, ...inside]);
  } catch {
    return { files: [{ path, file: { problem: UNREADABLE } }], folders: [] };
  }
}

/** Chromium's handles skip names such as `Con` and `10:30`, so they only add the empty folders. */
export async function foldersIn(handle: FileSystemHandle, path = handle.name): Promise<string[]> {
  if (handle.kind === "file" || library.is_clutter(handle.name)) return [];
  const folders = [path];
  for await (const inner of (handle as FileSystemDirectoryHandle).values()) {
    folders.push(...(await foldersIn(inner, `${path}/${inner.name}`)));
  }
  return folders;
}

function fileOf(entry: FileSystemFileEntry): Promise<File> {
  return new Promise((resolve, reject) => entry.file(resolve, reject));
}

async function entriesOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  // A reader gives some of the entries at a time, and none once it has given all.
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (some.length === 0) return entries;
    entries.push(...some);
  }
}
