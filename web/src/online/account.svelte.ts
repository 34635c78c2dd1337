// Who is playing on this device, in every tab, and when their data is brought into step with the server.
import { GUEST } from "../device/owners";
import { preferences } from "../device/preferences.svelte";
import { change, randomKey, read, readOwner, storage, write, type Change } from "../device/storage.svelte";
import type { Profile, Session } from "../../generated/messages";
import { hasServer } from "../route.svelte";
import { dismiss } from "../ui/confirm.svelte";
import { api } from "./api";
import { concern } from "./concern.svelte";

const RETRY = 60_000;
const SESSION_SECONDS = 180 * 86400;

/** `recovery` is a new recovery code, until its owner says that it is saved. */
export const session = $state({ account: null as Profile | null, recovery: "", syncing: false });
const tabs = new BroadcastChannel("twobad account");

async function recall(): Promise<void> {
  const [account = null, owner] = await Promise.all([read<Profile>("account"), readOwner()]);
  if (owner !== storage.owner) {
    [preferences.name, session.recovery] = [account?.name ?? "", ""];
    concern.about = null;
    dismiss();
  }
  [session.account, storage.owner] = [account, owner];
}

type Also = (changes: Change) => unknown;

/** Becomes the person whom `answer` names, unless `also` says no. What `also` writes lands with it. */
async function become({ account, guest }: Session, also: Also): Promise<boolean> {
  const before = storage.owner;
  const hasBecome = await change(async (changes) => {
    if ((await also(changes)) === false) return false;
    changes.set("account", account ?? undefined);
    changes.set("guest", guest);
    return true;
  });
  await recall();
  if (storage.owner !== before) tabs.postMessage(null);
  return hasBecome;
}

/** After signing up, in or out here. The new stamp voids each answer that is still on its way, in any tab. */
export async function signedAs(answer: Session, also?: Also): Promise<void> {
  await become(answer, async (changes) => {
    changes.set("signed", randomKey());
    changes.set("signing-out", undefined);
    await also?.(changes);
  });
  tabs.postMessage(null);
}

/** A page cannot delete the session's cookie. This one makes the server end the session at the next request. */
function flagSignedOut(): void {
  document.cookie = `twobad_signed_out=1; max-age=${SESSION_SECONDS}; path=/; samesite=strict`;
}

/** At once, with or without a network. */
export async function signOut(): Promise<void> {
  flagSignedOut();
  await signedAs({ account: null }, ({ set }) => set("signing-out", true));
  void synchronise();
}

let queue: Promise<unknown> = Promise.resolve();

/** One at a time, so that an answer about one account is never taken for the next. */
export function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const result = queue.then(work);
  queue = result.catch(() => {});
  return result;
}

/** Tabs share the session's cookie, so one must not finish a sign-out while another signs in. */
export const withCookie = <T>(work: () => Promise<T>) => navigator.locks?.request("session", work) ?? work();

async function finishSigningOut(): Promise<void> {
  if (!(await read("signing-out"))) return;
  await api("session", "DELETE");
  await write("signing-out", undefined);
}

/** Asks the server who this browser is, which may have changed elsewhere. */
export async function refresh(): Promise<void> {
  await withCookie(finishSigningOut);
  const [stamp, { owner }, before] = [await read("signed"), storage, session.account];
  const answer = await api<Session>("account");
  const { gather, release } = await import("./handover");
  const ending = await import("./ending");
  const isCurrent = async () => (await read("signed")) === stamp && (await readOwner()) === owner;
  if (!(await isCurrent())) return recall();

  const isDeleted = !!before && answer.ended === "deleted";
  const keeps = isDeleted && (await ending.askToKeep(before.name));
  const hasBecome = await become(answer, async (changes) => {
    if ((await changes.get("signed")) !== stamp) return false;
    return isDeleted ? release(changes, owner, keeps) : gather(changes, answer);
  });
  // A sign-out on this device may have come meanwhile, and is no news to whoever made it.
  const isSignedOut = owner !== GUEST && !answer.account && answer.guest === undefined;
  if (hasBecome && isSignedOut && !isDeleted) ending.tell(before?.name, answer);
}

let timer: ReturnType<typeof setTimeout>;
let waiting: Promise<boolean> | undefined;

/** Tells whether the device now has all of the account's games. */
export function synchronise(): Promise<boolean> {
  clearTimeout(timer);
  return (waiting ??= inTurn(async () => {
    waiting = undefined;
    try {
      // Only a guest with a token has ever been online.
      if (storage.owner === GUEST && !(await read("token")) && !(await read("signing-out"))) return true;
      if (!hasServer || !navigator.onLine) return !session.account;
      session.syncing = !!session.account;
      await refresh();
      const { collectMissed, exchange } = await import("./exchange");
      await collectMissed(storage.owner);
      if (session.account && (await exchange(session.account.id))) await refresh();
      return true;
    } catch {
      timer = setTimeout(synchronise, RETRY);
      return !session.account;
    } finally {
      session.syncing = false;
    }
  }));
}

export async function keepInSync(): Promise<void> {
  if (!hasServer) return;
  if (await read("signing-out")) flagSignedOut(); // Safari drops a page's own cookies after a week
  await recall();
  tabs.onmessage = recall;
  addEventListener("online", synchronise);
  document.addEventListener("visibilitychange", () => document.hidden || synchronise());
  $effect.root(() => {
    $effect(() => void (storage.revision, storage.owner, synchronise()));
  });
}
