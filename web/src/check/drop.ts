// Takes the files that are dropped anywhere on the page.

import { signal } from "@preact/signals";
import { change } from "../address/history";
import { view } from "../address/view";
import { take } from "./state";
import { ofDrop } from "./submissions";

export const isDragging = signal(false);

const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files") ?? false;

export function acceptDrops(): void {
  addEventListener("dragover", (event) => {
    isDragging.value = hasFiles(event);
    if (hasFiles(event)) event.preventDefault();
  });
  addEventListener("dragleave", () => {
    isDragging.value = false;
  });
  addEventListener("drop", (event) => {
    isDragging.value = false;
    if (!event.dataTransfer || !hasFiles(event)) return;
    event.preventDefault();
    take(ofDrop(event.dataTransfer));
    change(() => {
      view.value = "check";
    });
  });
}
