// Long work runs in a worker of its own, so the page stays alive and the user can cancel it.

import { computed, signal } from "@preact/signals";
import wasm from "../../dist/binding_bg.wasm";
import workerSource from "../../dist/worker.txt";
import type { Library, Reply, Result } from "./types";

const workerUrl = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));

/** This is the reply where the host forbids workers. */
const NO_WORKER: Reply = {
  result: { problem: "the page may not do that here; download this file and open it" },
  isFatal: true,
};

export class Job {
  /** Resolves when the work is done, or is stopped. */
  readonly ended: Promise<void>;
  private end = () => {};
  private worker: Worker | null = null;
  private isStopped = false;

  constructor(work: (job: Job) => Promise<void>) {
    this.ended = new Promise((resolve) => {
      this.end = resolve;
    });
    work(this).finally(() => this.stop());
  }

  /** The value of `promise`. A stopped job never gets it, so its work goes no further. */
  async waitFor<Value>(promise: Promise<Value>): Promise<Value> {
    const value = await promise;
    return this.isStopped ? new Promise(() => {}) : value;
  }

  /** Calls the library. A job makes one call at a time. */
  async call<Name extends keyof Library>(name: Name, ...args: Parameters<Library[Name]>) {
    const reply = new Promise<Reply>((resolve, reject) => {
      this.worker ??= newWorker();
      this.worker.onmessage = (event) => resolve(event.data);
      this.worker.onerror = reject;
      this.worker.postMessage({ name, args });
    });
    const { result, isFatal } = await this.waitFor(reply.catch(() => NO_WORKER));
    if (isFatal) this.dropWorker();
    return result as Result<ReturnType<Library[Name]>>;
  }

  stop(): void {
    this.isStopped = true;
    this.dropWorker();
    this.end();
  }

  private dropWorker(): void {
    this.worker?.terminate();
    this.worker = null;
  }
}

function newWorker(): Worker {
  const worker = new Worker(workerUrl);
  worker.postMessage({ wasm });
  return worker;
}

/** The jobs of one view. No job ends another. */
export class Jobs {
  private readonly running = signal<Job[]>([]);
  readonly isBusy = computed(() => this.running.value.length > 0);

  start(work: (job: Job) => Promise<void>): Job {
    const job = new Job(work);
    this.running.value = [...this.running.peek(), job];
    job.ended.then(() => {
      this.running.value = this.running.value.filter((other) => other !== job);
    });
    return job;
  }

  cancel(): void {
    for (const job of this.running.value) job.stop();
  }
}
