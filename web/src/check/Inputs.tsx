// The controls that choose what is checked, and the board that was set.

import { useRef } from "preact/hooks";
import { change } from "../address/history";
import { LinkedField } from "../address/LinkedField";
import { library } from "../library/library";
import { Problem, Select } from "../ui/Field";
import { Section } from "../ui/Section";
import * as state from "./state";
import { ofFiles } from "./submissions";

function takeFiles(input: HTMLInputElement): void {
  const found = ofFiles(input.files ?? []);
  // Choosing the same file again must check it again, since it may have been fixed.
  input.value = "";
  if (found.files.length > 0) state.take(found);
}

/** Several lines or a board are a new answer. The box is too small to show that it had joined the last. */
function replaceTheText(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  if (!text.trim().includes("\n") && !library.holds_a_board(text)) return;
  event.preventDefault();
  state.paste(text);
}

/** Safari may not report a choice on an input that is not in the document. */
function ChooseFolder() {
  const input = useRef<HTMLInputElement>(null);
  function choose(): void {
    if (!input.current) return;
    input.current.webkitdirectory = true;
    input.current.click();
  }
  return (
    <>
      <button type="button" class="half" onClick={choose}>
        Choose a folder
      </button>
      <input ref={input} type="file" hidden onChange={(event) => takeFiles(event.currentTarget)} />
    </>
  );
}

export function Inputs() {
  return (
    <Section title="Check a tiling">
      <div class="row">
        <label class="field">
          Files
          <input type="file" multiple onChange={(event) => takeFiles(event.currentTarget)} />
        </label>
        <ChooseFolder />
      </div>
      <div class="row">
        <label class="field">
          Or paste text
          <textarea
            rows={2}
            spellcheck={false}
            value={state.pastedText.value}
            onInput={(event) => state.paste(event.currentTarget.value)}
            onPaste={replaceTheText}
            onClick={() => state.pastedText.value && state.paste(state.pastedText.value)}
          />
        </label>
        <button
          type="button"
          class="narrow"
          disabled={!state.pastedText.value}
          onClick={() => state.paste("")}
        >
          Clear
        </button>
      </div>
      <SetBoard />
    </Section>
  );
}

function SetBoard() {
  return (
    <>
      <div class="row">
        <LinkedField
          label="Size"
          placeholder="any"
          text={state.typedSize.value}
          problem={state.size.value.problem}
          onText={(text) => {
            state.typedSize.value = text;
          }}
        />
        <LinkedField
          label="Hole"
          placeholder="any"
          text={state.typedHole.value}
          problem={state.hole.value.problem}
          onText={(text) => {
            state.typedHole.value = text;
          }}
        />
        <Select
          label="Hole counts as"
          value={state.numbering.value}
          choices={library.numberings()}
          onChoose={(chosen) =>
            change(() => {
              state.numbering.value = chosen;
            })
          }
        />
      </div>
      <Problem text={state.firstProblem.value} />
    </>
  );
}
