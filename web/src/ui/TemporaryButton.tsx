// A button that is on the screen only while it has something to do.

import type { ComponentChildren } from "preact";
import { useFocusHandover } from "./focus";

interface Props {
  onClick(): void;
  children: ComponentChildren;
}

export function TemporaryButton({ onClick, children }: Props) {
  return (
    <button ref={useFocusHandover()} type="button" onClick={onClick}>
      {children}
    </button>
  );
}
