// Web Push, for a player who has switched notifications on.
import { preferences } from "../device/preferences.svelte";
import { language } from "../i18n.svelte";
import { canNotify } from "../table/attention";
import { inTurn } from "./account.svelte";
import { api, asPlayer } from "./api";

const textOf = (key: ArrayBuffer) =>
  btoa(String.fromCharCode(...new Uint8Array(key)))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");

async function bringIntoStep(manager: PushManager): Promise<unknown> {
  const old = await manager.getSubscription();
  if (!(preferences.notify && canNotify && Notification.permission === "granted"))
    return Promise.all([old?.unsubscribe(), asPlayer("push", {}, "DELETE")]);
  const { key } = await api<{ key: string }>("push");
  // A server with a new database has a new key.
  if (old && textOf(old.options.applicationServerKey!) !== key) await old.unsubscribe();
  const { endpoint, keys } = (
    await manager.subscribe({ userVisibleOnly: true, applicationServerKey: key })
  ).toJSON();
  return inTurn(() => asPlayer("push", { endpoint, keys, language: language() }));
}

let queue: Promise<unknown> = Promise.resolve();

export async function keepSubscribed(): Promise<void> {
  const manager = (await navigator.serviceWorker?.ready)?.pushManager;
  if (manager) await (queue = queue.catch(() => {}).then(() => bringIntoStep(manager)));
}
