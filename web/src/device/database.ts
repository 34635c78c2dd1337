// The browser's database: opened, upgraded, and opened again when the browser has closed it.
import { openDB, type IDBPDatabase, type IDBPTransaction } from "idb";
import type { Profile } from "../../generated/messages";
import { Problem } from "../notices.svelte";
import { GUEST, keyFor, toStored, type PastGame } from "./owners";

const VERSION = 2;
const STORES = ["values", "played"];
type Upgrade = IDBPTransaction<unknown, string[], "versionchange">;

let opened: Promise<IDBPDatabase> | undefined;

/** Format 1 had no owners. All that it held goes to whoever was signed in, but for others' uploads. */
async function giveOwners(database: IDBPDatabase, upgrade: Upgrade): Promise<void> {
  const values = upgrade.objectStore("values");
  const account: Profile | undefined = await values.get("account");
  const games: (PastGame & { uploaded?: string })[] = await upgrade.objectStore("games").getAll();
  for (const game of games) {
    const isOwn = account && (game.uploaded ?? account.name) === account.name;
    void upgrade.objectStore("played").put(toStored(game, isOwn ? account.id : GUEST, !!game.uploaded));
  }
  for (const key of (await values.getAllKeys()) as string[]) {
    if (!account || keyFor(key, account.id) === key) continue;
    await values.put(await values.get(key), keyFor(key, account.id));
    await values.delete(key);
  }
  database.deleteObjectStore("games");
}

export function connect(): Promise<IDBPDatabase> {
  return (opened ??= (async () =>
    openDB("twobad", VERSION, {
      upgrade(database, before, _, upgrade) {
        if (!before) database.createObjectStore("values");
        const played = database.createObjectStore("played", { keyPath: ["owner", "id"] });
        played.createIndex("newest", ["owner", "kind", "time"]);
        played.createIndex("sync", ["owner", "sync"]);
        if (before) giveOwners(database, upgrade).catch(() => upgrade.abort());
      },
      blocking: () => location.reload(),
    }))());
}

const isFull = (error: unknown) => error instanceof DOMException && error.name === "QuotaExceededError";

const running = new Set<{ abort(): void }>();
let shown: Promise<unknown> | undefined;

// Safari freezes a page that is left, for Back, and its transactions would lock every later visit out.
addEventListener("pagehide", ({ persisted }) => {
  if (!persisted) return;
  shown = new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
  for (const transaction of running) {
    try {
      transaction.abort();
    } catch {
      // It is committing, and so ends without the page.
    }
  }
});

/** `work` may run twice: after the page was frozen, or iOS closed the connection of a tab in the background. */
export async function inTransaction<Mode extends IDBTransactionMode, T>(
  mode: Mode,
  work: (transaction: IDBPTransaction<unknown, string[], Mode>) => Promise<T>,
): Promise<T> {
  for (let isRetry = false; ; isRetry = true) {
    const connection = connect();
    try {
      const database = await connection;
      await shown;
      const transaction = database.transaction(STORES, mode);
      running.add(transaction);
      void Promise.allSettled([transaction.done]).then(() => running.delete(transaction));
      return await work(transaction);
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      if (isFull(error)) throw new Problem("problem.storage-full");
      if (opened === connection) opened = undefined;
      connection.then((lost) => lost.close()).catch(() => {});
      if (isRetry) throw new Problem("problem.storage-lost");
    }
  }
}
