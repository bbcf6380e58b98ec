// The open file's verdict, in full.

import { capitalised, count, Message } from "../ui/words";
import { Key } from "./PictureTools";
import { picture } from "./picture";
import { openRow } from "./state";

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
        <h2 data-verdict={outcome.word}>{capitalised(outcome.summary)}</h2>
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
      {picture.value?.value && <Key hasFaults={outcome.word === "wrong"} />}
    </>
  );
}
