// Tells a player who is looking elsewhere that it is their turn.
import { preferences } from "../device/preferences.svelte";
import { t } from "../i18n.svelte";
import { toast } from "../notices.svelte";

export const canNotify = "Notification" in window;

export async function allowNotifications(isWanted: boolean): Promise<void> {
  preferences.notify = isWanted;
  if (!isWanted || (await Notification.requestPermission()) === "granted") return;
  preferences.notify = false;
  toast(t("settings.notify-blocked"));
}

/** Phones show only those of a service worker, and a plain-HTTP page has none. */
async function notify(title: string, body: string, signal: AbortSignal): Promise<void> {
  const options = { body, tag: "turn", icon: "icon-192.png", data: location.href };
  const worker = await navigator.serviceWorker?.getRegistration();
  const shown = worker?.active
    ? await worker.showNotification(title, options).then(() => worker.getNotifications({ tag: "turn" }))
    : [Object.assign(new Notification(title, options), { onclick: () => focus() })];
  const close = () => shown.forEach((one) => one.close());
  if (signal.aborted) close();
  else signal.addEventListener("abort", close);
}

/** Returns what ends it. `where` names the table, and tells nothing of the cards. */
export function callToTable(where: string, why = t("table.your-turn")): () => void {
  const icon = document.querySelector<HTMLLinkElement>("link[rel=icon]")!;
  const ended = new AbortController();
  icon.href = "icon-turn.svg";
  if (preferences.vibrate && navigator.userActivation?.hasBeenActive) navigator.vibrate?.([80, 60, 80]);
  if (document.querySelector("dialog[open]")) toast(why);
  if (document.hidden && preferences.notify && canNotify && Notification.permission === "granted")
    notify(why, where, ended.signal).catch(console.warn);
  document.addEventListener("visibilitychange", () => ended.abort(), { signal: ended.signal });
  return () => {
    icon.href = "icon.svg";
    ended.abort();
  };
}
