// Keeps the browser's address in step with the link, so that reloading and Back work.

import { batch, effect } from "@preact/signals";
import { Notice } from "../ui/notice";
import { follow, link, linkTo } from "./link";
import { VIEWS, view } from "./view";

/** Browsers refuse to change the address many times a second, as a drag would. */
const MILLISECONDS_BEFORE_ADDRESS_FOLLOWS = 200;

/** What was wrong with the link that was opened. */
export const linkNotice = new Notice(link);

/** The field whose keystrokes made the newest entry of the history. */
let fieldOfNewestEntry: string | undefined;

function write(method: "pushState" | "replaceState"): void {
  if (location.hash === link.value) return;
  try {
    history[method](null, "", link.value);
  } catch {
    // In a frame the page may have no address of its own, and it works without one.
  }
}

/** Makes a change that Back undoes. A run of keystrokes in one `field` counts as one change. */
export function change(action: () => void, field?: string): void {
  write("replaceState");
  const before = link.value;
  batch(action);
  if (link.value === before) return;
  write(field && field === fieldOfNewestEntry ? "replaceState" : "pushState");
  fieldOfNewestEntry = field;
}

/** Opens a link within the page. */
export function open(hash: string): void {
  fieldOfNewestEntry = undefined;
  // If only the view differs, the fields keep their text as it was typed.
  const wanted = VIEWS.find((name) => linkTo(name) === hash);
  if (wanted) view.value = wanted;
  else batch(() => linkNotice.say(follow(hash).join(";\n")));
}

export function keepAddress(): void {
  open(location.hash);
  addEventListener("hashchange", (event) => open(new URL(event.newURL).hash));
  effect(() => {
    link.value;
    const timer = setTimeout(() => write("replaceState"), MILLISECONDS_BEFORE_ADDRESS_FOLLOWS);
    return () => clearTimeout(timer);
  });
}
