// The notices that must go with the crates and the packages in this page, behind one link.

import { useRef } from "preact/hooks";
import notices from "../../dist/notices.txt";

export function Licences() {
  const dialog = useRef<HTMLDialogElement>(null);
  const open = (event: MouseEvent) => {
    event.preventDefault();
    dialog.current?.showModal();
  };
  return (
    <div class="help">
      {/* biome-ignore lint/a11y/useValidAnchor: readers look for a link, and the page is one file. */}
      <a href="#licences" onClick={open}>
        Licences
      </a>
      <dialog ref={dialog} aria-label="Licences">
        <form method="dialog">
          <button type="submit">Close</button>
        </form>
        <pre>{notices}</pre>
      </dialog>
    </div>
  );
}
