// The fields for the size and the hole.

import { change } from "../address/history";
import { LinkedField } from "../address/LinkedField";
import { Problem } from "../ui/Field";
import { Section } from "../ui/Section";
import * as state from "./state";

export function BoardFields() {
  const texts = state.sizeTexts.value;
  const problems = state.problems.value;
  return (
    <Section title="Board">
      <div class="row">
        <LinkedField
          label="Order k"
          text={texts.order}
          problem={problems.order}
          isNumber
          onText={state.typeOrder}
        />
        <LinkedField
          label="Width"
          text={texts.width}
          problem={problems.width}
          isNumber
          onText={(text) => state.typeSide("width", text)}
        />
        <LinkedField
          label="Height"
          text={texts.height}
          problem={problems.height}
          isNumber
          onText={(text) => state.typeSide("height", text)}
        />
      </div>
      <div class="row">
        <LinkedField
          label="Hole"
          placeholder="none"
          text={state.typedHole.value}
          problem={problems.hole}
          onText={typeHole}
        />
        <button type="button" class="narrow" onClick={() => change(state.pickHole)}>
          Pick one that works
        </button>
      </div>
      <Problem text={state.firstProblem.value} />
    </Section>
  );
}

function typeHole(text: string): void {
  state.typedHole.value = text;
}
