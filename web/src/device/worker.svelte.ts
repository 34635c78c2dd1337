// The Python on this device, in a Web Worker.
import { Problem } from "../notices.svelte";
import { dropSnapshots } from "./snapshot";

const PATIENCE = 120_000;
const RESTORING = 20_000;

export const python = $state({
  status: "loading" as "loading" | "ready" | "failed",
  progress: 0,
  isRestored: false,
});

let worker: Worker | undefined;
let started: Promise<boolean> | undefined;
let pending: { resolve(reply: string): void; reject(error: Error): void } | undefined;
let dropped: Promise<unknown> | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** The next start is a fresh one, in case a snapshot was at fault. */
function stop(): void {
  worker?.terminate();
  worker = undefined;
  if (python.isRestored) dropped = dropSnapshots();
  python.isRestored = false;
}

function crash(): void {
  stop();
  started = undefined;
  python.status = "failed";
  pending?.reject(new Problem("problem.python"));
}

function launch(resolve: (isUp: boolean) => void): void {
  let watchdog: ReturnType<typeof setTimeout>;
  const fail = () => {
    clearTimeout(watchdog);
    if (python.isRestored && python.status === "loading" && !dropped) {
      stop();
      return void dropped!.then(() => launch(resolve));
    }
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
    if (data.restoring) [python.isRestored, watchdog] = [true, setTimeout(fail, RESTORING)];
    if (data.progress) {
      clearTimeout(watchdog); // a download takes as long as it takes
      python.progress = data.progress;
    }
    if (data.reply) pending?.resolve(data.reply);
    if (data.bug) {
      console.error(`A bug in twobad: ${data.bug}`);
      pending?.reject(new Problem("problem.bug"));
    }
    if (data.ready) {
      clearTimeout(watchdog);
      python.status = "ready";
      resolve(true);
    }
    if (data.failure) {
      console.warn(data.failure);
      fail();
    }
  };
}

/** Starts Python unless it is running, and tells whether it came up. */
export function startPython(): Promise<boolean> {
  if (!started) Object.assign(python, { status: "loading", progress: 0 });
  return (started ??= new Promise(launch));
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
