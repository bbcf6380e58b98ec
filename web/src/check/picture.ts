// The picture of the file whose verdict is shown.

import { computed, effect, signal, untracked } from "@preact/signals";
import type { Job } from "../library/jobs";
import type { Result, Task } from "../library/types";
import { isJudged, jobs, type Row } from "./marking";
import { openMarking, openRow } from "./state";
import { bytesOf } from "./submissions";

export interface Image {
  file: File;
  url: string;
}

const drawn = signal<{ row: Row; image: Result<Image> } | null>(null);

/** This is why there is no picture after Cancel. */
export const CANCELLED = "drawing it was cancelled";
const attempts = signal(0);

export function drawAgain(): void {
  drawn.value = null;
  attempts.value += 1;
}

/** The picture, once the open row is drawn. */
export const picture = computed(() => {
  return drawn.value && drawn.value.row === openRow.value ? drawn.value.image : undefined;
});

async function draw(job: Job, task: Task, row: Row): Promise<Result<Image>> {
  const file = await job.waitFor(bytesOf(row.submission));
  const image = file.value ? await job.call("draw_file", task, file.value) : file;
  if (!image.value) return { problem: image.problem };
  const isSvg = image.value[0] === "<".charCodeAt(0);
  const picture = isSvg
    ? new File([image.value], "faults.svg", { type: "image/svg+xml" })
    : new File([image.value], "faults.png", { type: "image/png" });
  return { value: { file: picture, url: URL.createObjectURL(picture) } };
}

/** Draws the open row as soon as it has a verdict. */
export function keepDrawing(): void {
  effect(() => {
    const row = openRow.value;
    const task = openMarking.value.task;
    if (!row || !task || !isJudged(row)) return;
    attempts.value;
    let isWanted = true;
    const job = untracked(() =>
      jobs.start(async (job) => {
        const image = await draw(job, task, row);
        URL.revokeObjectURL(drawn.value?.image.value?.url ?? "");
        drawn.value = { row, image };
      }),
    );
    job.ended.then(() => {
      if (isWanted && !picture.value) drawn.value = { row, image: { problem: CANCELLED } };
    });
    return () => {
      isWanted = false;
      job.stop();
    };
  });
}
