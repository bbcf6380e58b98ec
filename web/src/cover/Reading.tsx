// The line of the tile that is pointed at, with a button that copies it.

import { computed } from "@preact/signals";
import { Transient } from "../ui/transient";
import { pinned, reading } from "./pointer";

const line = computed(() => reading.value?.line);
const copied = new Transient<string>(line);

async function copy(text: string, code: Element | null): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    copied.set("Copied", text);
  } catch {
    // Some hosts forbid the clipboard. The user can still copy what is selected.
    if (code) getSelection()?.selectAllChildren(code);
    copied.set("Selected", text);
  }
}

export function Reading() {
  const square = reading.value?.square;
  const text = line.value;
  return (
    <div class="reading">
      <p role="status">
        {/* The line comes first, since a narrow screen shows only the start of a long answer. */}
        {square && (
          <>
            {text ? <code id="line">{text}</code> : "No tile"} at square {`${square.x},`}
            <wbr />
            {`${square.y}`}
          </>
        )}
      </p>
      {/* A line that only follows the mouse would be gone before the mouse got here. */}
      {text && pinned.value && (
        <button type="button" onClick={() => copy(text, document.getElementById("line"))}>
          {copied.value ?? "Copy"}
        </button>
      )}
    </div>
  );
}
