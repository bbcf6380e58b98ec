// The slider and the button that go through the proof.

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { lastStep } from "../board/state";
import { Section } from "../ui/Section";
import { Slider } from "../ui/Slider";
import { pinned } from "./pointer";
import { chosenStep, step } from "./state";

/** “Play steps” shows each step for this long. */
const MILLISECONDS_PER_STEP = 1_250;

const timer = signal<ReturnType<typeof setInterval> | undefined>(undefined);

function goToStep(wanted: number): void {
  chosenStep.set(wanted);
  // On a phone, the step's sentence needs the room that a tile's line takes.
  pinned.value = null;
}

function pause(): void {
  clearInterval(timer.value);
  timer.value = undefined;
}

function play(): void {
  goToStep(step.value ?? 0);
  timer.value = setInterval(() => {
    if (step.value !== null) goToStep(step.value + 1);
    if (step.value === null) pause();
  }, MILLISECONDS_PER_STEP);
}

export function Steps() {
  useEffect(() => pause, []);
  // A board that is not the proof's has two steps: bare, and covered.
  const last = lastStep.value ?? 1;
  return (
    <Section title="The proof">
      <div class="row">
        <button
          type="button"
          class="narrow animate"
          disabled={!timer.value && !lastStep.value}
          onClick={() => (timer.value ? pause() : play())}
        >
          {timer.value ? "Pause" : "Play steps"}
        </button>
        <Slider
          label="Step"
          last={last}
          value={step.value ?? last}
          onSlide={(wanted) => {
            pause();
            goToStep(wanted);
          }}
        />
      </div>
    </Section>
  );
}
