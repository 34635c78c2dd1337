// The Python on this device, in a Web Worker.
import { Problem } from "../notices.svelte";

const PATIENCE = 120_000;

export const python = $state({ status: "loading" as "loading" | "ready" | "failed", progress: 0 });

let worker: Worker | undefined;
let started: Promise<boolean> | undefined;
let pending: { resolve(reply: string): void; reject(error: Error): void } | undefined;
let queue: Promise<unknown> = Promise.resolve();

function crash(): void {
  worker?.terminate();
  worker = started = undefined;
  python.status = "failed";
  pending?.reject(new Problem("problem.python"));
}

/** Starts Python unless it is running, and tells whether it came up. */
export function startPython(): Promise<boolean> {
  return (started ??= new Promise<boolean>((resolve) => {
    Object.assign(python, { status: "loading", progress: 0 });
    const fail = () => {
      queueMicrotask(crash);
      resolve(false);
    };
    try {
      worker = new Worker(new URL("../workers/python.ts", import.meta.url), { type: "module" });
    } catch {
      return fail();
    }
    worker.onerror = fail;
    worker.onmessage = ({ data }) => {
      if (data.progress) python.progress = data.progress;
      if (data.reply) pending?.resolve(data.reply);
      if (data.bug) {
        console.error(`A bug in twobad: ${data.bug}`);
        pending?.reject(new Problem("problem.bug"));
      }
      if (data.ready) {
        python.status = "ready";
        resolve(true);
      }
      if (data.failure) {
        console.warn(data.failure);
        fail();
      }
    };
  }));
}

async function exchange(request: string): Promise<string> {
  if (!(await startPython())) throw new Problem("problem.python");
  const watchdog = setTimeout(crash, PATIENCE);
  return new Promise<string>((resolve, reject) => {
    pending = { resolve, reject };
    worker!.postMessage(request);
  }).finally(() => clearTimeout(watchdog));
}

export function askWorker(request: string): Promise<string> {
  const reply = queue.then(() => exchange(request));
  queue = reply.catch(() => {});
  return reply;
}
