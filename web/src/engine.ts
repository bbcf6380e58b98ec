// Calls the library in workers, so that the page never waits for it.

import wasm from "../dist/binding_bg.wasm";
import workerSource from "../dist/worker.txt";
import { byId, showProblem } from "./dom";
import type { Library, Reply } from "./protocol";

const workerUrl = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));

class Cancelled extends Error {}

export class Engine {
  private worker: Worker | null = null;
  /** The calls that wait for a reply, oldest first. `null` tells one that it is cancelled. */
  private waiting: ((reply: Reply | null) => void)[] = [];
  private isClosed = false;

  call<Name extends keyof Library>(
    name: Name,
    ...args: Parameters<Library[Name]>
  ): Promise<ReturnType<Library[Name]>> {
    return new Promise((resolve, reject) => {
      if (this.isClosed) return reject(new Cancelled());
      this.waiting.push((reply) => {
        if (reply === null) reject(new Cancelled());
        else if ("error" in reply) reject(new Error(reply.error));
        else resolve(reply.value as ReturnType<Library[Name]>);
      });
      this.worker ??= this.start();
      this.worker.postMessage({ name, args });
    });
  }

  /** Ends the call that is running, and refuses all later ones. */
  close(): void {
    this.isClosed = true;
    this.stop();
  }

  private start(): Worker {
    const worker = new Worker(workerUrl);
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      this.waiting.shift()?.(data);
      if ("error" in data && data.isFatal) this.stop();
    };
    worker.onerror = () => showProblem("this browser cannot run the page; try a newer one");
    worker.postMessage({ wasm });
    return worker;
  }

  private stop(): void {
    this.worker?.terminate();
    this.worker = null;
    for (const settle of this.waiting.splice(0)) settle(null);
  }
}

/** For work that takes a moment, such as drawing. */
export const quick = new Engine();

let job: Engine | null = null;
const MILLISECONDS_BEFORE_CANCEL_SHOWS = 200;

export function cancelJob(): void {
  job?.close();
}

/** Runs long work in a worker of its own, which the user may cancel. It ends any earlier job. */
export async function runJob(work: (engine: Engine) => Promise<void>): Promise<void> {
  cancelJob();
  const engine = new Engine();
  job = engine;
  const timer = setTimeout(() => {
    byId("busy").hidden = false;
  }, MILLISECONDS_BEFORE_CANCEL_SHOWS);
  await work(engine).catch(report);
  clearTimeout(timer);
  engine.close();
  if (job === engine) byId("busy").hidden = true;
}

export function report(error: unknown): void {
  if (!(error instanceof Cancelled)) showProblem((error as Error).message);
}

/** Makes a function that starts `work`. Calls that come while it runs lead to just one more run. */
export function oneAtATime(work: () => Promise<void>): () => void {
  let [isRunning, isDue] = [false, false];
  return async () => {
    isDue = true;
    if (isRunning) return;
    isRunning = true;
    while (isDue) {
      isDue = false;
      await work().catch(report);
    }
    isRunning = false;
  };
}
