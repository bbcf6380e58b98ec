// Which of the three views is open.

import { signal } from "@preact/signals";

/** The tabs come in this order. */
export const VIEWS = ["cover", "play", "check"] as const;
export type View = (typeof VIEWS)[number];

export const view = signal<View>("cover");
