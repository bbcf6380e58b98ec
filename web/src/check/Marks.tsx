// The table of all files and their verdicts.

import { Section } from "../ui/Section";
import { count } from "../ui/words";
import { saveMarks } from "./csv";
import { type Row, wordFor } from "./marking";
import { markingOfFiles, opened } from "./state";

export function Marks() {
  const { rows } = markingOfFiles.value;
  return (
    <Section title="Marks">
      <div class="row">
        <button type="button" onClick={saveMarks}>
          Save as CSV
        </button>
        <CheckTheRest />
      </div>
      <Total />
      {rows.length > 0 && (
        <table>
          <thead>
            <tr>
              <th scope="col">File</th>
              <th scope="col">Verdict</th>
            </tr>
          </thead>
          <tbody>
            {rows.map((row, index) => (
              <TableRow key={index} row={row} index={index} />
            ))}
          </tbody>
        </table>
      )}
    </Section>
  );
}

function CheckTheRest() {
  const marking = markingOfFiles.value;
  const wasCancelled = marking.task && !marking.current.value && marking.unchecked.value.length > 0;
  return (
    <button type="button" disabled={!wasCancelled} onClick={() => marking.start()}>
      Check the rest
    </button>
  );
}

function Total() {
  const words = markingOfFiles.value.rows.map(wordFor);
  const howMany = (wanted: string) => words.filter((word) => word === wanted).length;
  const shown = ["valid", "wrong", "not judged"];
  if (howMany("not checked") > 0) shown.push("not checked");
  const numbers = shown.map((word) => `${howMany(word)} ${word}`).join(", ");
  return <p class="total">{words.length > 0 && `${count(words.length, "file")}: ${numbers}`}</p>;
}

function TableRow({ row, index }: { row: Row; index: number }) {
  const word = wordFor(row);
  const open = () => {
    opened.value = index;
  };
  return (
    <tr>
      <td>
        <button type="button" aria-current={opened.value === index} onClick={open}>
          <bdi>{row.submission.path}</bdi>
        </button>
      </td>
      <td class={word}>{word}</td>
    </tr>
  );
}
