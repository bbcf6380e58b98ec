// The controls that choose what is checked, and the board that was set.

import { library } from "../library/library";
import { Field, Problem, Select } from "../ui/Field";
import { Section } from "../ui/Section";
import * as state from "./state";
import { ofChosenFolder, ofFile } from "./submissions";

function takeFiles(input: HTMLInputElement): void {
  const files = [...(input.files ?? [])];
  // Choosing the same file again must check it again, since it may have been fixed.
  input.value = "";
  if (files.length > 0) state.take(files.map(ofFile));
}

function chooseFolder(): void {
  const input = document.createElement("input");
  input.type = "file";
  input.webkitdirectory = true;
  input.onchange = () => state.take(ofChosenFolder([...(input.files ?? [])]));
  input.click();
}

export function Inputs() {
  return (
    <Section title="Check a tiling">
      <div class="row">
        <label class="field">
          Files
          <input type="file" multiple onChange={(event) => takeFiles(event.currentTarget)} />
        </label>
        <button type="button" class="half" onClick={chooseFolder}>
          Choose a folder
        </button>
      </div>
      <label class="field">
        Or paste text
        <textarea
          rows={2}
          spellcheck={false}
          value={state.pastedText.value}
          onInput={(event) => state.paste(event.currentTarget.value)}
          onFocus={() => state.pastedText.value && state.paste(state.pastedText.value)}
        />
      </label>
      <SetBoard />
    </Section>
  );
}

function SetBoard() {
  return (
    <>
      <div class="row">
        <Field
          label="Size"
          placeholder="any"
          text={state.typedSize.value}
          problem={state.size.value.problem}
          onText={(text) => {
            state.typedSize.value = text;
          }}
        />
        <Field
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
          onChoose={(chosen) => {
            state.numbering.value = chosen;
          }}
        />
      </div>
      <Problem text={state.firstProblem.value} />
    </>
  );
}
