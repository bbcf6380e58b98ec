// A control that goes away would take the keyboard's focus with it.

import { useLayoutEffect, useRef } from "preact/hooks";

/** If the element of this ref goes away with the focus, the board gets that, or else the answer. */
export function useFocusHandover<Control extends HTMLElement>() {
  const control = useRef<Control>(null);
  useLayoutEffect(() => {
    return () => {
      if (document.activeElement !== control.current) return;
      document.querySelector<HTMLElement>(".board, .answer")?.focus();
    };
  }, []);
  return control;
}
