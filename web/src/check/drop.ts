// Takes the files and folders that are dropped anywhere on the page.

import { signal } from "@preact/signals";
import { change } from "../address/history";
import { view } from "../address/view";
import { allIn, foldersIn } from "./folders";
import { refusal, take } from "./state";
import { type Found, ofFiles, together } from "./submissions";

export const isDragging = signal(false);

/** Only Chromium has this method. */
type Item = DataTransferItem & { getAsFileSystemHandle?(): Promise<FileSystemHandle> };

/**
 * In a page that was opened as a file, Chromium lists all of a folder only for a file input. So there
 * an unseen input covers the page during a drag. It takes one folder.
 */
const needsAnInput =
  location.protocol === "file:" && "getAsFileSystemHandle" in DataTransferItem.prototype;
const input = Object.assign(document.createElement("input"), {
  type: "file",
  className: "drop-target",
  multiple: true,
  webkitdirectory: true,
  hidden: true,
});

const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files") ?? false;

function setDragging(isOn: boolean): void {
  isDragging.value = isOn;
  // Behind an open dialog, the input would get no drop.
  if (isOn) document.querySelector<HTMLDialogElement>("dialog[open]")?.close();
  input.hidden = !(isOn && needsAnInput);
}

export function acceptDrops(): void {
  if (needsAnInput) document.body.append(input);
  for (const type of ["dragenter", "dragover"] as const) {
    addEventListener(type, (event) => {
      setDragging(hasFiles(event));
      if (hasFiles(event) && event.target !== input) event.preventDefault();
    });
  }
  addEventListener("dragleave", (event) => {
    if (!event.relatedTarget) setDragging(false);
  });
  // No pointer moves during a drag, so this ends one whose end we have missed.
  addEventListener("pointermove", () => setDragging(false));
  addEventListener("drop", (event) => {
    setDragging(false);
    if (!event.dataTransfer || !hasFiles(event)) return;
    change(() => {
      view.value = "check";
    });
    takeDrop(event, [...event.dataTransfer.items]);
  });
}

/** The browser empties the `items` when the event ends, so nothing is awaited before they are read. */
function takeDrop(event: DragEvent, items: Item[]): void {
  const files = items.filter(({ kind }) => kind === "file");
  const folder = files.find((item) => item.webkitGetAsEntry()?.isDirectory);
  if (!folder || !needsAnInput) {
    event.preventDefault();
    take(Promise.all(files.map(listed)).then(together));
  } else if (files.length === 1 && event.target === input) {
    take(listedByTheInput(folder));
  } else {
    event.preventDefault();
    refusal.set(
      "nothing was checked: this browser might skip some of these files. Drop one folder that holds them all, or press “Choose a folder”",
    );
  }
}

async function listed(item: Item): Promise<Found> {
  const entry = item.webkitGetAsEntry();
  if (entry?.isDirectory) return allIn(entry);
  const file = item.getAsFile();
  return ofFiles(file ? [file] : []);
}

async function listedByTheInput(folder: Item): Promise<Found> {
  const folders = folder
    .getAsFileSystemHandle?.()
    .then(foldersIn)
    .catch(() => []);
  // The same folder may be dropped again, with mended files.
  input.value = "";
  await new Promise((resolve) => {
    input.onchange = resolve;
    input.oncancel = resolve;
  });
  return { ...ofFiles(input.files ?? []), folders: (await folders) ?? [] };
}
