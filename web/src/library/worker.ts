// Runs the library away from the page, and answers each call in turn.

import * as binding from "../../dist/binding.js";
import type { Library, Reply, Request } from "./types";

const library: Record<keyof Library, unknown> = { ...binding };

function answer(name: keyof Library, args: unknown[]): Reply {
  try {
    const value = (library[name] as (...args: unknown[]) => unknown)(...args);
    return { result: { value }, isFatal: false };
  } catch (error) {
    // The library stops with a trap only if it runs out of memory.
    const isFatal = error instanceof WebAssembly.RuntimeError || error instanceof RangeError;
    const trap = "the browser has too little memory for that; use the chess command";
    return { result: { problem: isFatal ? trap : (error as Error).message }, isFatal };
  }
}

self.onmessage = ({ data }: MessageEvent<Request>) => {
  if ("wasm" in data) binding.initSync({ module: data.wasm });
  else self.postMessage(answer(data.name, data.args));
};
