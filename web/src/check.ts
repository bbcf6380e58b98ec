// The view that judges files, and draws them with their faults.

import { byId, element, field, onChange, onClick, save, sentence } from "./dom";
import { type Engine, runJob } from "./engine";
import type { Bytes, Task, Verdict } from "./protocol";
import { change } from "./store";
import * as values from "./values";
import { csv, inFull, wordFor } from "./verdicts";

const MOST_MEBIBYTES = 256;
const LONGEST_SIDE = 65_536n;
const KEY = "Ring: bare. White cross: covered twice. Red cross: off the board. Patch: no L.";

interface Marked {
  file: File;
  verdict: Verdict;
  button: HTMLElement;
}

let files: File[] = [];
let marked: Marked[] = [];

function taskInFields(): Task {
  const [sizeText, holeText] = [field("set-size").value.trim(), field("set-hole").value.trim()];
  const numbering = field("numbering").value;
  const size = sizeText ? values.size(sizeText, LONGEST_SIDE) : null;
  const hole = holeText ? values.pair("hole", holeText) : null;
  const { width, height } = size ?? { width: LONGEST_SIDE, height: LONGEST_SIDE };
  const first = numbering.endsWith("1") ? 1n : 0n;
  const [across, along] = numbering.startsWith("rc") ? [height, width] : [width, height];
  if (
    hole &&
    (hole.x < first || hole.y < first || hole.x >= across + first || hole.y >= along + first)
  ) {
    const last = `${across + first - 1n},${along + first - 1n}`;
    throw new Error(`the hole is off the board: squares run from ${first},${first} to ${last}`);
  }
  return { size, hole, numbering };
}

async function bytesOf(file: File): Promise<Bytes> {
  if (file.size > MOST_MEBIBYTES * 2 ** 20) {
    throw new Error(`it is larger than ${MOST_MEBIBYTES} MiB; use the chess command for it`);
  }
  const unreadable = () =>
    Promise.reject(new Error("it is a folder, or it has changed; choose the files again"));
  return new Uint8Array(await file.arrayBuffer().catch(unreadable));
}

async function judge(engine: Engine, task: Task, file: File): Promise<Verdict> {
  const bytes = await bytesOf(file).catch((error: Error) => error);
  if (!(bytes instanceof Error)) return engine.call("check", task, file.name, bytes);
  // The verdict of an empty file has every other field as it should be.
  return {
    ...(await engine.call("check", task, file.name, new Uint8Array())),
    error: bytes.message,
  };
}

function showPicture(bytes: Bytes | null, caption: string): void {
  const picture = byId<HTMLImageElement>("check-picture");
  URL.revokeObjectURL(picture.src);
  if (bytes) {
    const type = bytes[0] === "<".charCodeAt(0) ? "image/svg+xml" : "image/png";
    picture.src = URL.createObjectURL(new Blob([bytes], { type }));
  }
  picture.hidden = !bytes;
  byId("check-blank").hidden = !!bytes;
  byId("check-key").textContent = caption;
}

async function open(engine: Engine, task: Task, { file, verdict, button }: Marked): Promise<void> {
  for (const other of marked) other.button.removeAttribute("aria-current");
  button.setAttribute("aria-current", "true");
  byId("verdict").replaceChildren(...inFull(verdict));
  if (verdict.error) return showPicture(null, "");
  try {
    showPicture(
      await engine.call("draw_file", task, await bytesOf(file)),
      verdict.valid ? "" : KEY,
    );
  } catch (error) {
    const { message } = error as Error;
    showPicture(null, message && sentence(`there is no picture: ${message}`));
  }
}

function checkAll(): void {
  const task = taskInFields();
  marked = [];
  for (const id of ["rows", "verdict"]) byId(id).replaceChildren();
  byId("marks").hidden = files.length < 2;
  showPicture(null, "");
  runJob(async (engine) => {
    for (const file of files) {
      const verdict = await judge(engine, task, file);
      const entry = { file, verdict, button: element("button", "", element("bdi", "", file.name)) };
      // A click ends the job, so it waits until the table is whole.
      entry.button.addEventListener("click", () => {
        if (marked.length === files.length) runJob((other) => open(other, task, entry));
      });
      const word = wordFor(verdict);
      byId("rows").append(
        element("tr", "", element("td", "", entry.button), element("td", word, word)),
      );
      marked.push(entry);
    }
    if (marked[0]) await open(engine, task, marked[0]);
  });
}

function take(chosen: Iterable<File>): void {
  files = [...chosen];
  checkAll();
}

export function setUpCheck(): void {
  for (const id of ["set-size", "set-hole", "numbering"]) onChange(id, checkAll);
  onChange("files", () => {
    const chosen = [...(field("files").files ?? [])];
    // Choosing the same file again must check it again, since it may have been fixed.
    field("files").value = field("pasted").value = "";
    take(chosen);
  });
  field("pasted").addEventListener("input", () =>
    field("pasted").dispatchEvent(new Event("change")),
  );
  onChange("pasted", (text) => take(text ? [new File([text], "pasted text")] : []));
  onClick("save-csv", () => save("marks.csv", csv(marked.map((it) => it.verdict))));

  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files") ?? false;
  addEventListener("dragover", (event) => {
    if (document.body.classList.toggle("dragging", hasFiles(event))) event.preventDefault();
  });
  addEventListener("dragleave", () => document.body.classList.remove("dragging"));
  addEventListener("drop", (event) => {
    document.body.classList.remove("dragging");
    if (!hasFiles(event)) return;
    event.preventDefault();
    change({ view: "check" });
    field("files").files = event.dataTransfer?.files ?? null;
    field("files").dispatchEvent(new Event("change"));
  });
}
