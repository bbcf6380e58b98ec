// The fields that name a board. Cover and Play share them.

import { field, onChange } from "./dom";
import { quick } from "./engine";
import { contains, orderOf, squareText, whole } from "./geometry";
import type { Size } from "./protocol";
import { change, onState, state } from "./store";
import * as values from "./values";

/** Keeps the hole if the new board has that square and needs a hole. */
async function resize(size: Size): Promise<void> {
  const [old, fresh] = [state.board.hole, await quick.call("some_hole", size)];
  const hole = fresh && old && contains(whole(size), old) ? old : fresh;
  change({ board: { size, hole }, step: null, window: null });
}

export function setUpBoardForm(): void {
  onChange("order", (text) => resize(values.sizeOfOrder(text)));
  onChange("width", (text) => resize({ ...state.board.size, width: values.side("width", text) }));
  onChange("height", (text) =>
    resize({ ...state.board.size, height: values.side("height", text) }),
  );
  onChange("hole", (text) => {
    const { size } = state.board;
    change({ board: { size, hole: values.hole(text, size) }, step: null, window: null });
  });
  onState(() => {
    const { size, hole } = state.board;
    const texts = { order: orderOf(size) ?? "", ...size, hole: hole ? squareText(hole) : "" };
    for (const [id, text] of Object.entries(texts)) {
      // Only what has changed is written, so that a field keeps what is being typed into it.
      if (field(id).defaultValue !== `${text}` || field(id) !== document.activeElement) {
        field(id).value = field(id).defaultValue = `${text}`;
      }
    }
  });
}
