// A value that belongs to one input, such as a message about a field, or the zoom of a board. When
// that input changes, the value is gone for good.

import { effect, type ReadonlySignal, signal } from "@preact/signals";

export class Transient<Value> {
  private readonly held = signal<{ value: Value; input: unknown } | undefined>(undefined);
  private stopWatching = () => {};

  constructor(private readonly input: ReadonlySignal<unknown>) {}

  get value(): Value | undefined {
    const held = this.held.value;
    return held && held.input === this.input.value ? held.value : undefined;
  }

  /** Work that ends late names the `input` that it started from. */
  set(value: Value | undefined, input = this.input.peek()): void {
    this.stopWatching();
    this.held.value = value === undefined ? undefined : { value, input };
    this.stopWatching = effect(() => {
      if (this.input.value !== input) this.held.value = undefined;
    });
  }
}
