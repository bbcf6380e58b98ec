// The open file's verdict, in full.

import { capitalised, count, Message } from "../ui/words";
import { picture } from "./picture";
import { openRow } from "./state";

const KEY = "Ring: bare. White cross: covered twice. Red cross: off the board. Patch: no L.";

export function Verdict() {
  return (
    <section class="verdict" aria-label="Verdict" aria-live="polite">
      <Lines />
    </section>
  );
}

function Lines() {
  const row = openRow.value;
  const outcome = row?.outcome.value;
  if (!row || !outcome) return null;
  return (
    <>
      <div class="headline">
        <h2 class={outcome.word}>{capitalised(outcome.summary)}</h2>
        <bdi class="quiet">{row.submission.path}</bdi>
      </div>
      <ul>
        {outcome.remarks.map((remark) => (
          <li key={remark} class="news">
            <Message text={remark} />
          </li>
        ))}
        {outcome.faults.map(({ line, message }, index) => (
          <li key={index}>
            <Message text={`line ${line}: ${message}`} />
          </li>
        ))}
        {outcome.more_faults > 0n && (
          <li>And {count(Number(outcome.more_faults), "more fault")}.</li>
        )}
      </ul>
      {outcome.word === "wrong" && picture.value?.value && <p class="help">{KEY}</p>}
    </>
  );
}
