// What an entry of the browser's history keeps. Its link holds only the open view, and not the
// fields as they were typed.

import * as fields from "../board/state";
import * as check from "../check/state";
import { partsOf, setLook } from "./follow";
import { linkTo } from "./link";
import { view } from "./view";

export type Entry = ReturnType<typeof currentEntry>;

export function currentEntry() {
  return {
    view: view.value,
    size: fields.typedSize.value,
    hole: fields.typedHole.value,
    linkToCover: linkTo("cover"),
    task: {
      size: check.typedSize.value,
      hole: check.typedHole.value,
      numbering: check.numbering.value,
    },
  };
}

export function restore(entry: Entry): void {
  view.value = entry.view;
  fields.typedSize.value = entry.size;
  fields.typedHole.value = entry.hole;
  setLook(partsOf(entry.linkToCover));
  check.typedSize.value = entry.task.size;
  check.typedHole.value = entry.task.hole;
  check.numbering.value = entry.task.numbering;
}
