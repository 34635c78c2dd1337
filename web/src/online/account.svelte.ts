// Who is signed in, in every tab, and when their data is brought into step with the server.
import { GUEST } from "../device/owners";
import { change, read, storage } from "../device/storage.svelte";
import type { Profile, Session } from "../../generated/messages";
import { t } from "../i18n.svelte";
import { isProblem } from "../notices.svelte";
import { go, hasServer } from "../route.svelte";
import { confirm } from "../ui/confirm.svelte";
import { api } from "./api";

const RETRY = 60_000;

export const session = $state({ account: null as Profile | null, syncing: false });
const tabs = new BroadcastChannel("twobad account");

function become(account: Profile | null): void {
  session.account = account;
  storage.owner = account?.id ?? GUEST;
}

type Reason = "signed-in" | "deleted" | "other";

async function keepAccount(account: Profile | null, reason: Reason): Promise<void> {
  const before = storage.owner;
  const { adopt, release } = await import("./handover");
  await change(async (changes) => {
    changes.set("account", account);
    if (account && reason === "signed-in") await adopt(changes, account);
    if (reason === "deleted") await release(changes, before);
  });
  become(account);
  if (storage.owner !== before) tabs.postMessage(null);
}

let queue: Promise<unknown> = Promise.resolve();

/** One at a time, so that an answer about one account is never taken for the next. */
function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const result = queue.then(work);
  queue = result.catch(() => {});
  return result;
}

/** A call that answers with the account, or with none. */
export const accountCall = (path: string, method: string, body?: object) =>
  inTurn(async () => {
    try {
      const { account } = await api<Session>(path, method, body);
      const isDeleted = path === "account" && method === "DELETE";
      await keepAccount(account, isDeleted ? "deleted" : "signed-in");
    } catch (error) {
      if (isProblem(error, "server.signed-out")) await refresh();
      throw error;
    }
  });

/** Asks the server who this browser is, which may have changed elsewhere. */
async function refresh(): Promise<void> {
  const before = session.account;
  const { account } = await api<Session>("account");
  const isToldAlready = ((await read<Profile>("account"))?.id ?? GUEST) !== storage.owner;
  await keepAccount(account, before ? "other" : "signed-in");
  if (!before || account || isToldAlready) return;
  const text = t("account.signed-out-about", { name: before.name });
  const words = {
    title: t("account.signed-out"),
    text,
    yes: t("account.sign-in"),
    no: t("account.as-guest"),
  };
  void confirm({ ...words, isSafe: true, lasts: true }).then((yes) => yes && go("account"));
}

let timer: ReturnType<typeof setTimeout>;
let waiting: Promise<boolean> | undefined;

/** Tells whether the device now has all of the account's games. */
export function synchronise(): Promise<boolean> {
  clearTimeout(timer);
  return (waiting ??= inTurn(async () => {
    waiting = undefined;
    if (!session.account) return true;
    if (!navigator.onLine) return false;
    session.syncing = true;
    try {
      await refresh();
      const { exchange } = await import("./exchange");
      if (session.account && (await exchange(session.account.id))) await refresh();
      return true;
    } catch {
      timer = setTimeout(synchronise, RETRY);
      return false;
    } finally {
      session.syncing = false;
    }
  }));
}

/** For a browser whose cookie has outlived its storage. */
export const lookForAccount = () => (session.account ? synchronise() : inTurn(refresh).catch(() => {}));

export async function keepInSync(): Promise<void> {
  if (!hasServer) return;
  const recall = async () => become((await read<Profile>("account")) ?? null);
  await recall();
  tabs.onmessage = recall;
  addEventListener("online", synchronise);
  document.addEventListener("visibilitychange", () => document.hidden || synchronise());
  $effect.root(() => {
    $effect(() => void (storage.revision, storage.owner, synchronise()));
  });
}
