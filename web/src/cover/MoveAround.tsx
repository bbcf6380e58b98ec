// The controls that pan and zoom.

import { board } from "../board/state";
import { Field, Problem, Tick } from "../ui/Field";
import { Section } from "../ui/Section";
import { chosenOnlyReads, goal, goToGoal, goToHole, onlyReads, typedGoal, zoom } from "./pointer";

export function MoveAround() {
  return (
    <Section title="Move around">
      <Tick
        label="A click or a tap only reads the tile"
        isOn={onlyReads.value}
        onSwitch={(isOn) => {
          chosenOnlyReads.value = isOn;
        }}
      />
      <div class="row">
        <Zoom label="Zoom in" sign="+" factor={0.5} />
        <Zoom label="Zoom out" sign="−" factor={2} />
        <button type="button" class="narrow" disabled={!board.value?.hole} onClick={goToHole}>
          To the hole
        </button>
        <Field
          label="Go to square"
          placeholder="x,y"
          text={typedGoal.value ?? ""}
          problem={goal.value?.problem}
          onText={(text) => typedGoal.set(text)}
          onEnter={goToGoal}
        />
      </div>
      <Problem text={goal.value?.problem} />
    </Section>
  );
}

function Zoom({ label, sign, factor }: { label: string; sign: string; factor: number }) {
  return (
    <button type="button" class="narrow" aria-label={label} onClick={() => zoom(factor)}>
      {sign}
    </button>
  );
}
