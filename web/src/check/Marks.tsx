// The table of all answers and their verdicts, and the other files under it.

import { Section } from "../ui/Section";
import { once } from "../ui/save";
import { count } from "../ui/words";
import { isWaitingToSave, saveMarks } from "./csv";
import { type Row, wordFor } from "./marking";
import { markingOfFiles, mayLackEmptyFolders, notice, opened } from "./state";

export function Marks() {
  const marking = markingOfFiles.value;
  return (
    <Section title="Marks">
      <div class="row">
        <button type="button" class="half" onClick={once(saveMarks)}>
          {isWaitingToSave.value ? "Waiting to save…" : "Save as CSV"}
        </button>
        <button
          type="button"
          class="half"
          disabled={!marking.wasCancelled.value}
          onClick={() => marking.start()}
        >
          Check the rest
        </button>
      </div>
      <Total />
      {notice.value && <p class="help">{notice.value}</p>}
      <Table rows={marking.answers} />
      <OtherFiles rows={marking.others} />
    </Section>
  );
}

function Total() {
  const { answers } = markingOfFiles.value;
  const words = answers.filter(({ submission }) => submission.kind === "answer").map(wordFor);
  const howMany = (wanted: string) => words.filter((word) => word === wanted).length;
  const shown = ["valid", "wrong", "not judged"];
  if (howMany("not checked") > 0) shown.push("not checked");
  const numbers = shown.map((word) => `${howMany(word)} ${word}`).join(", ");

  const students = answers.length - words.length;
  const parts = [
    words.length > 0 && `${count(words.length, "file")}: ${numbers}`,
    students > 0 && `${count(students, "student")} without an answer`,
    mayLackEmptyFolders.value && "your browser hides empty folders",
  ];
  return <p class="total">{parts.filter(Boolean).join("; ")}</p>;
}

function Table({ rows }: { rows: Row[] }) {
  if (rows.length === 0) return null;
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">File</th>
          <th scope="col" class="student">
            Student
          </th>
          <th scope="col" class="counts">
            Counts
          </th>
          <th scope="col" class="word">
            Verdict
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <TableRow key={index} row={row} />
        ))}
      </tbody>
    </table>
  );
}

function TableRow({ row }: { row: Row }) {
  const { path, student, counts, doubt } = row.submission;
  const word = wordFor(row);
  return (
    <tr>
      <td>
        <FileButton row={row} />
      </td>
      <td class="student">
        {student !== path && <bdi>{student}</bdi>}
        {doubt && <p class="doubt">{doubt}</p>}
      </td>
      <td class="student">{counts ? "yes" : ""}</td>
      <td data-verdict={word}>{word}</td>
    </tr>
  );
}

function OtherFiles({ rows }: { rows: Row[] }) {
  if (rows.length === 0) return null;
  return (
    <>
      <details>
        <summary>{count(rows.length, "other file")}: sources, preambles and documents</summary>
        {rows.map((row, index) => (
          <FileButton key={index} row={row} />
        ))}
      </details>
      <p class="help">
        This page runs no programs. To test those of a class, use the command{" "}
        <code>chess mark</code>.
      </p>
    </>
  );
}

function FileButton({ row: { submission } }: { row: Row }) {
  const open = () => {
    opened.value = submission;
  };
  return (
    <button type="button" class="file" aria-current={opened.value === submission} onClick={open}>
      <bdi>{submission.path}</bdi>
    </button>
  );
}
