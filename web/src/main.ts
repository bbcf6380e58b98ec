// Starts the page. Each view sets up its own controls, and follows the state in `store`.

import { addressOf, VIEWS } from "./address";
import { setUpBoardForm } from "./board-form";
import { setUpCheck } from "./check";
import { setUpCover } from "./cover";
import { byId, onClick } from "./dom";
import { setUpDownload } from "./download";
import { cancelJob } from "./engine";
import { setUpPlay } from "./play";
import { setUpSteps } from "./steps";
import { followAddress, onState, state } from "./store";

onState(() => {
  document.body.dataset.view = state.view;
  for (const view of VIEWS) {
    const link = byId<HTMLAnchorElement>(`to-${view}`);
    link.href = addressOf({ ...state, view });
    link.ariaCurrent = view === state.view ? "page" : null;
  }
});
onClick("cancel", cancelJob);
setUpBoardForm();
setUpCover();
setUpSteps();
setUpDownload();
setUpPlay();
setUpCheck();

addEventListener("hashchange", followAddress);
followAddress();
