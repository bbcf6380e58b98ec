// The key to the picture of a file, and the buttons that enlarge and save it.

import { useRef } from "preact/hooks";
import { once, save } from "../ui/save";
import type { Image } from "./picture";

/** Every picture gets this key. */
const KEY_TO_THE_HOLE = "Black square, and any black ring around it: the hole.";
/** The picture of a wrong tiling gets this key too. */
const KEY_TO_FAULTS =
  "Small red ring: bare. White cross: covered twice. Red cross: off the board. Red patch: no L. " +
  "Large red ring: a fault of the list lies within it.";

export function Key({ hasFaults }: { hasFaults: boolean }) {
  return <p class="help">{hasFaults ? `${KEY_TO_FAULTS} ${KEY_TO_THE_HOLE}` : KEY_TO_THE_HOLE}</p>;
}

export function PictureTools({ image }: { image: Image }) {
  const dialog = useRef<HTMLDialogElement>(null);
  return (
    <div class="tools">
      <button type="button" onClick={() => dialog.current?.showModal()}>
        Enlarge
      </button>
      <button type="button" onClick={once(() => save(image.file.name, image.file))}>
        Save picture
      </button>
      <dialog ref={dialog} class="enlarged" aria-label="Enlarged picture">
        <form method="dialog">
          <button type="submit">Close</button>
        </form>
        <img src={image.url} loading="lazy" alt="The file’s tiles, enlarged" />
      </dialog>
    </div>
  );
}
