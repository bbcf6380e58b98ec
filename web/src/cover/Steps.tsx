// The slider and the button that go through the proof.

import { effect, signal, untracked } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { board, lastStep } from "../board/state";
import { Section } from "../ui/Section";
import { Slider } from "../ui/Slider";
import { pinned } from "./pointer";
import { chosenStep, step } from "./state";

/** “Play steps” shows each step for this long. */
const MILLISECONDS_PER_STEP = 1_250;

/** What ends the playing, while it goes on. */
const stop = signal<(() => void) | undefined>(undefined);

function goToStep(wanted: number): void {
  chosenStep.set(wanted);
  // On a phone, the step's sentence needs the room that a tile's line takes.
  pinned.set(undefined);
}

function pause(): void {
  stop.value?.();
  stop.value = undefined;
}

/** Playing belongs to one board. A link sets its board anew, and so ends it too. */
function play(): void {
  const played = board.value;
  goToStep(step.value ?? 0);
  const timer = setInterval(() => {
    if (step.value !== null) goToStep(step.value + 1);
    if (step.value === null) pause();
  }, MILLISECONDS_PER_STEP);
  const stopWatching = effect(() => {
    if (board.value !== played) untracked(pause);
  });
  stop.value = () => {
    clearInterval(timer);
    stopWatching();
  };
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
          disabled={!stop.value && !lastStep.value}
          onClick={() => (stop.value ? pause() : play())}
        >
          {stop.value ? "Pause" : "Play steps"}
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
