// Starts the page. Each view has a folder, in which `state.ts` is the file to read first: it has
// what the user has typed or chosen, and what is derived from that. The components only show it.

import { render } from "preact";
import { App } from "./App";
import { keepAddress } from "./address/history";
import { keepSaving } from "./check/csv";
import { acceptDrops } from "./check/drop";
import { keepDrawing } from "./check/picture";
import { keepMarking } from "./check/state";
import { loadLibrary } from "./library/library";
import { restoreGames } from "./play/games";

// Where the host forbids WebAssembly, this fails, and the page's own text says what to do.
loadLibrary().then(() => {
  keepAddress();
  restoreGames();
  keepMarking();
  keepDrawing();
  keepSaving();
  document.body.replaceChildren();
  render(<App />, document.body);
  acceptDrops();
});
