// Keeps the app for offline use, and brings a new release in between deals.
const HOUR = 3_600_000;

export const update = $state({
  offline: (!isSecureContext ? "unavailable" : navigator.serviceWorker ? "saving" : "in-app") as
    "saving" | "ready" | "failed" | "unavailable" | "in-app",
  /** A whole new release is stored and waiting. */
  waiting: false,
  /** The server has said that this page is out of date. */
  needed: false,
});

let registration: ServiceWorkerRegistration | undefined;

function follow(worker: ServiceWorker | null): void {
  const isFirst = !registration?.active;
  const look = () => {
    if (worker?.state === "installed" && !isFirst) update.waiting = true;
    if (worker?.state === "activated") update.offline = "ready";
    if (worker?.state === "redundant" && !registration?.active) update.offline = "failed";
  };
  worker?.addEventListener("statechange", look);
  look();
}

export async function keepOffline(): Promise<void> {
  if (!isSecureContext || !navigator.serviceWorker) return;
  try {
    registration = await navigator.serviceWorker.register("sw.js");
  } catch {
    update.offline = navigator.serviceWorker.controller ? "ready" : "failed";
    return;
  }
  update.offline = registration.active ? "ready" : "saving";
  registration.onupdatefound = () => follow(registration!.installing);
  follow(registration.installing);
  follow(registration.waiting);
}

export const lookForUpdate = () => registration?.update().catch(() => {});

/** Moves to the new release, if there is one. Call it only where no deal is being played. */
export async function applyUpdate(): Promise<void> {
  const isBusy = document.querySelector("dialog[open], input:focus:not([type=radio], [type=checkbox])");
  if (isBusy && !update.needed) return;
  if (update.waiting) {
    const worker = registration?.waiting;
    if (!worker) return location.reload(); // another tab has let it in already
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    worker.postMessage("take over");
  } else if (update.needed && navigator.serviceWorker?.controller) {
    await (registration ? lookForUpdate() : keepOffline());
  } else if (update.needed) {
    // At most once a minute, in case a cache keeps handing out the old page.
    if (Date.now() - Number(history.state?.reloaded ?? 0) < 60_000) return;
    history.replaceState({ ...history.state, reloaded: Date.now() }, "");
    location.reload();
  }
}

setInterval(lookForUpdate, HOUR);
addEventListener("online", () => (update.offline === "failed" ? keepOffline() : lookForUpdate()));
document.addEventListener("visibilitychange", () => document.hidden || lookForUpdate());
