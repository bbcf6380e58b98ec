// Hands a file to the browser's downloads.

/** A browser may read the file long after the click, if it first asks where to put it. */
const MILLISECONDS_KEPT = 60_000;

export function save(name: string, contents: BlobPart): void {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), MILLISECONDS_KEPT);
}

/** A handler for a button that saves. The second click of a double click would save a second file. */
export function once(action: () => void) {
  return (event: MouseEvent) => {
    if (event.detail <= 1) action();
  };
}
