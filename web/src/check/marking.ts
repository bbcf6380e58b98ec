// The verdicts on some files, for one board that was set. Other files or another board make a new
// marking, so a verdict never outlives its input.

import { computed, type Signal, signal } from "@preact/signals";
import { type Job, Jobs } from "../library/jobs";
import type { Outcome, Task } from "../library/types";
import { bytesOf, type Submission } from "./submissions";

export const jobs = new Jobs();

export interface Row {
  submission: Submission;
  outcome: Signal<Outcome | null>;
}

export const wordFor = (row: Row) => row.outcome.value?.word ?? "not checked";

export const isJudged = (row: Row) => ["valid", "wrong"].includes(wordFor(row));

export class Marking {
  readonly rows: Row[];
  /** The rows that get a mark, and the rows of the other files. */
  readonly answers: Row[];
  readonly others: Row[];
  /** The row that is being checked. */
  readonly current = signal<Row | null>(null);
  readonly unchecked = computed(() => this.rows.filter((row) => !row.outcome.value));
  /** Whether the user has ended the work before each row had its verdict. */
  readonly wasCancelled = signal(false);
  private job: Job | undefined;

  /** There is no `task` while a field is wrong, and then nothing is checked. */
  constructor(
    readonly task: Task | undefined,
    submissions: Submission[],
  ) {
    this.rows = submissions.map((submission) => ({ submission, outcome: signal(null) }));
    this.answers = this.rows.filter(({ submission }) => submission.kind !== "other");
    this.others = this.rows.filter(({ submission }) => submission.kind === "other");
  }

  /** Checks the rows that have no verdict yet. Small files go first, so no log holds them up. */
  start(): void {
    const task = this.task;
    const bytes = (row: Row) => row.submission.file.value?.size ?? 0;
    const rows = [...this.unchecked.peek()].sort((one, other) => bytes(one) - bytes(other));
    if (!task || rows.length === 0) return;
    this.wasCancelled.value = false;
    this.job = jobs.start(async (job) => {
      for (const row of rows) {
        this.current.value = row;
        row.outcome.value = await judge(job, task, row.submission);
      }
    });
    this.job.ended.then(() => {
      this.current.value = null;
      this.wasCancelled.value = this.unchecked.value.length > 0;
    });
  }

  stop(): void {
    this.job?.stop();
  }
}

async function judge(job: Job, task: Task, submission: Submission): Promise<Outcome> {
  const bytes = await job.waitFor(bytesOf(submission));
  const word = submission.kind === "student without an answer" ? "no answer" : "not judged";
  if (!bytes.value) return withoutAVerdict(word, bytes.problem);
  const verdict = await job.call("check", task, submission.path, bytes.value);
  return verdict.value ?? withoutAVerdict(word, verdict.problem);
}

function withoutAVerdict(word: Outcome["word"], reason: string): Outcome {
  return { word, summary: word, faults: [], more_faults: 0n, main_faults: [], remarks: [reason] };
}
