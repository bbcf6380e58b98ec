// The picture of the file whose verdict is shown.

import { computed, effect, signal, untracked } from "@preact/signals";
import type { Job } from "../library/jobs";
import type { Result, Task } from "../library/types";
import { jobs, type Row } from "./marking";
import { openMarking, openRow } from "./state";
import { bytesOf } from "./submissions";

const drawn = signal<{ row: Row; url: Result<string> } | null>(null);

/** The picture's address, once the open row is drawn. */
export const picture = computed(() => {
  return drawn.value && drawn.value.row === openRow.value ? drawn.value.url : undefined;
});

async function draw(job: Job, task: Task, row: Row): Promise<Result<string>> {
  const file = await job.waitFor(bytesOf(row.submission));
  const image = file.value ? await job.call("draw_file", task, file.value) : file;
  if (!image.value) return { problem: image.problem };
  const type = image.value[0] === "<".charCodeAt(0) ? "image/svg+xml" : "image/png";
  return { value: URL.createObjectURL(new Blob([image.value], { type })) };
}

/** Draws the open row as soon as it has a verdict. */
export function keepDrawing(): void {
  effect(() => {
    const row = openRow.value;
    const task = openMarking.value.task;
    const word = row?.outcome.value?.word;
    if (!row || !task || !word || word === "not judged") return;
    const job = untracked(() =>
      jobs.start(async (job) => {
        const url = await draw(job, task, row);
        URL.revokeObjectURL(drawn.value?.url.value ?? "");
        drawn.value = { row, url };
      }),
    );
    return () => job.stop();
  });
}
