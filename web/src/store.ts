// Keeps the state and the address in step, so that a link opens the same board and Back works.

import { addressOf, FIRST_STATE, type State, stateAt, stepsOf } from "./address";
import { clearProblem, showProblem } from "./dom";

/** Browsers refuse to change the address many times a second. */
const MILLISECONDS_BEFORE_ADDRESS_FOLLOWS = 200;

export let state = FIRST_STATE;
const listeners: (() => void)[] = [];
let timer: ReturnType<typeof setTimeout> | undefined;

export function onState(listener: () => void): void {
  listeners.push(listener);
}

function set(next: State): void {
  const isTheProofs = stepsOf(next.board) !== null;
  state = !isTheProofs && next.style === "level" ? { ...next, style: "classic" } : next;
  clearTimeout(timer);
  for (const listener of listeners) listener();
}

const replaceAddress = () => history.replaceState(null, "", addressOf(state));

/** A change that Back undoes. */
export function change(changes: Partial<State>): void {
  if (location.hash !== addressOf(state)) replaceAddress();
  const before = addressOf(state);
  clearProblem();
  set({ ...state, ...changes });
  if (addressOf(state) !== before) history.pushState(null, "", addressOf(state));
}

/** One of many small changes, such as a pan. Back does not stop at each. */
export function adjust(changes: Partial<State>): void {
  set({ ...state, ...changes });
  timer = setTimeout(replaceAddress, MILLISECONDS_BEFORE_ADDRESS_FOLLOWS);
}

export async function followAddress(): Promise<void> {
  clearTimeout(timer);
  clearProblem();
  try {
    set(await stateAt(location.hash));
  } catch (error) {
    set(FIRST_STATE);
    showProblem(`this link names no board, so here is the usual one: ${(error as Error).message}`);
  }
}
