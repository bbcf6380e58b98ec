// The library, for work that takes a moment. It answers at once, so what the page derives from a
// field is never behind that field. Longer work is a `Job`.

import initialise, * as binding from "../../dist/binding.js";
import wasm from "../../dist/binding_bg.wasm";
import type { Library, Result } from "./types";

export const library = { ...binding } as Library;

/** This must end before the library is called. */
export async function loadLibrary(): Promise<void> {
  await initialise({ module_or_path: wasm });
}

export function attempt<Value>(work: () => Value): Result<Value> {
  try {
    return { value: work() };
  } catch (error) {
    return { problem: (error as Error).message };
  }
}
