// The fields for the size and the hole.

import { change } from "../address/history";
import { Field, Problem } from "../ui/Field";
import { Section } from "../ui/Section";
import * as state from "./state";

export function BoardFields() {
  const texts = state.sizeTexts.value;
  const problems = state.problems.value;
  return (
    <Section title="Board">
      <div class="row">
        <Field
          label="Order k"
          text={texts.order}
          problem={problems.order}
          isNumber
          onText={(text) => change(() => state.typeOrder(text), "order")}
        />
        <Field
          label="Width"
          text={texts.width}
          problem={problems.width}
          isNumber
          onText={(text) => change(() => state.typeSide("width", text), "width")}
        />
        <Field
          label="Height"
          text={texts.height}
          problem={problems.height}
          isNumber
          onText={(text) => change(() => state.typeSide("height", text), "height")}
        />
      </div>
      <div class="row">
        <Field
          label="Hole"
          placeholder="none"
          text={state.typedHole.value}
          problem={problems.hole}
          onText={(text) => change(() => typeHole(text), "hole")}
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
