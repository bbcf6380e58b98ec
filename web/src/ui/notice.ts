// A message that belongs to one input, and so cannot go stale.

import { computed, type ReadonlySignal, signal } from "@preact/signals";

export class Notice {
  private readonly said = signal<{ text: string; about: unknown } | null>(null);

  constructor(private readonly input: ReadonlySignal<unknown>) {}

  /** The message, while the input is still the one that it is about. */
  readonly text = computed(() => {
    const said = this.said.value;
    return said?.text && said.about === this.input.value ? said.text : undefined;
  });

  /** An empty `text` takes the last message back. */
  say(text: string, about = this.input.value): void {
    this.said.value = { text, about };
  }
}
