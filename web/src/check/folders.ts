// Browsers have two interfaces for a dropped folder, and neither works everywhere.

/** A file, or a folder of more items. */
export interface Item {
  name: string;
  open(): Promise<File | Item[]>;
}

/** Only Chromium has this method. */
interface WithHandle {
  getAsFileSystemHandle?(): Promise<FileSystemHandle>;
}

/** The folder that was dropped, if it is one. This must be called before the drop's event ends. */
export function folderIn(dropped: DataTransferItem & WithHandle): Item | undefined {
  const entry = dropped.webkitGetAsEntry();
  if (!entry?.isDirectory) return undefined;
  // Chromium cannot read entries in a page that was opened as a file.
  const handle = location.protocol === "file:" && dropped.getAsFileSystemHandle?.();
  if (!handle) return ofEntry(entry);
  return { name: entry.name, open: async () => ofHandle(await handle).open() };
}

function ofHandle(handle: FileSystemHandle): Item {
  async function open() {
    if (handle.kind === "file") return (handle as FileSystemFileHandle).getFile();
    const items = [];
    for await (const inside of (handle as FileSystemDirectoryHandle).values()) {
      items.push(ofHandle(inside));
    }
    return items;
  }
  return { name: handle.name, open };
}

function ofEntry(entry: FileSystemEntry): Item {
  async function open() {
    if (entry.isFile) return fileOf(entry as FileSystemFileEntry);
    return (await entriesOf(entry as FileSystemDirectoryEntry)).map(ofEntry);
  }
  return { name: entry.name, open };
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
