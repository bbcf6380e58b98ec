// The slider and the button that go through the proof, with a sentence for each step.

import { stepsOf } from "./address";
import { byId, field, onClick } from "./dom";
import { adjust, onState, state } from "./store";

const MILLISECONDS_A_STEP = 1_250;
let timer: ReturnType<typeof setInterval> | undefined;

function power(base: bigint, exponent: number): string {
  const value = base ** BigInt(exponent);
  return value < 100_000n ? `${value}` : `${base}^${exponent}`;
}

function sentenceFor(step: number, order: number): string {
  const side = power(2n, order - step);
  if (order === 0) return "The hole is the whole board, so it needs no tiles.";
  if (step === 0) return `Step 0: the ${side}×${side} board lacks one square.`;
  const where = step === 1 ? "the board" : `each of the ${power(4n, step - 1)} sub-boards`;
  const outcome =
    step === order
      ? "covers its last three squares, and the proof is done"
      : `leaves four ${side}×${side} quadrants that each lack one square`;
  return `Step ${step}: a tile at the centre of ${where} ${outcome}.`;
}

function goToStep(step: number): void {
  adjust({ step: step < (stepsOf(state.board) ?? 0) ? step : null });
}

function pause(): void {
  clearInterval(timer);
  timer = undefined;
  byId("animate").textContent = "Play steps";
}

function play(): void {
  goToStep(state.step ?? 0);
  if (state.step === null) return;
  byId("animate").textContent = "Pause";
  timer = setInterval(() => goToStep((state.step ?? 0) + 1), MILLISECONDS_A_STEP);
}

export function setUpSteps(): void {
  onClick("animate", () => (timer ? pause() : play()));
  field("step").addEventListener("input", () => {
    pause();
    goToStep(field("step").valueAsNumber);
  });
  onState(() => {
    const order = stepsOf(state.board);
    if (state.step === null || state.view !== "cover") pause();
    byId("proof").hidden = order === null;
    if (order === null) return;
    Object.assign(field("step"), { max: order, value: state.step ?? order });
    byId("sentence").textContent = sentenceFor(state.step ?? order, order);
  });
}
