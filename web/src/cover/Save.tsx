// The controls for a download.

import { obstacle } from "../board/state";
import { library } from "../library/library";
import { Select, Tick } from "../ui/Field";
import { Section } from "../ui/Section";
import { once } from "../ui/save";
import { command, download, format, wantsWholeBoard } from "./download";
import { viewport } from "./state";

export function Save() {
  return (
    <Section title="Save">
      <div class="row">
        <Select
          label="Format"
          value={format.value}
          choices={library.formats()}
          onChoose={(chosen) => {
            format.value = chosen;
          }}
        />
        <button type="button" class="main" disabled={!!obstacle.value} onClick={once(download)}>
          Download
        </button>
      </div>
      <Tick
        label="The whole board, not just this window"
        isOn={wantsWholeBoard.value}
        isDisabled={viewport.window.value === null}
        onSwitch={(isOn) => {
          wantsWholeBoard.value = isOn;
        }}
      />
      <output aria-label="The same as a command" aria-live="off">
        {command.value}
      </output>
    </Section>
  );
}
