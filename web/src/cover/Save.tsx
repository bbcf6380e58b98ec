// The controls for a download.

import { obstacle } from "../board/state";
import { library } from "../library/library";
import { Select, Tick } from "../ui/Field";
import { Section } from "../ui/Section";
import { once } from "../ui/save";
import { command, download, format, isTooLarge } from "./download";
import { viewport, wantsTheWindow } from "./state";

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
        label={`Only this window${isTooLarge.value ? ", since the board is too large" : ""}`}
        isOn={wantsTheWindow.value || isTooLarge.value}
        isDisabled={viewport.window.value === null || isTooLarge.value}
        onSwitch={(isOn) => wantsTheWindow.set(isOn)}
      />
      <output aria-label="The same as a command" aria-live="off">
        {command.value}
      </output>
    </Section>
  );
}
