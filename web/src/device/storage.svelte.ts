// What the device keeps, in IndexedDB; or in memory where the browser allows nothing else.
import { openDB, type IDBPDatabase } from "idb";
import type { PastGame as Played } from "../generated/messages";
import { Problem } from "../notices.svelte";

export const FORMAT = 1;

export interface PastGame extends Played {
  /** The account that the server has it under. */
  uploaded?: string;
}

/** One all-or-nothing change. */
export interface Change {
  get<T>(key: string): Promise<T | undefined>;
  set(key: string, value: unknown): void;
  hasGame(id: string): Promise<boolean>;
  putGame(game: PastGame): void;
}

export const storage = $state({ trouble: null as null | "blocked" | "newer", revision: 0 });

const memory = { values: new Map<string, unknown>(), games: new Map<string, PastGame>() };
let database: IDBPDatabase | null = null;

export async function openStorage(): Promise<void> {
  try {
    database = await openDB("twobad", FORMAT, {
      upgrade(fresh) {
        fresh.createObjectStore("values");
        fresh.createObjectStore("games", { keyPath: "id" });
      },
      blocking: () => location.reload(),
    });
  } catch (error) {
    storage.trouble = (error as Error).name === "VersionError" ? "newer" : "blocked";
  }
}

/** Stops writing to a full disk. What is stored stays as it is, and can still be exported. */
export async function goOnInMemory(): Promise<void> {
  memory.values = new Map(Object.entries(await allValues()));
  memory.games = new Map((await allGames()).map((game) => [game.id, game]));
  database = null;
  storage.trouble = "blocked";
}

export async function read<T>(key: string): Promise<T | undefined> {
  return database ? database.get("values", key) : (memory.values.get(key) as T);
}

export async function allValues(): Promise<Record<string, unknown>> {
  const keys = database ? await database.getAllKeys("values") : [...memory.values.keys()];
  return Object.fromEntries(await Promise.all(keys.map(async (key) => [key, await read(String(key))])));
}

export async function allGames(): Promise<PastGame[]> {
  const games: PastGame[] = database ? await database.getAll("games") : [...memory.games.values()];
  return games.sort((a, b) => b.time - a.time);
}

export async function readGame(id: string): Promise<PastGame | undefined> {
  return database ? database.get("games", id) : memory.games.get(id);
}

/** `decide` reads what it needs and notes its writes, which then land together or not at all. */
export async function change<T>(decide: (change: Change) => Promise<T> | T): Promise<T> {
  const values = new Map<string, unknown>();
  const games: PastGame[] = [];
  try {
    const transaction = database?.transaction(["values", "games"], "readwrite");
    const done = transaction?.done;
    done?.catch(() => {});
    const result = await decide({
      get: async (key) => (transaction ? transaction.objectStore("values").get(key) : read(key)),
      set: (key, value) => values.set(key, $state.snapshot(value)),
      hasGame: async (id) => !!(await (transaction?.objectStore("games").getKey(id) ?? memory.games.has(id))),
      putGame: (game) => games.push($state.snapshot(game) as PastGame),
    });
    if (transaction) {
      try {
        const writes = [
          ...[...values].map(([key, value]) => transaction.objectStore("values").put(value, key)),
          ...games.map((game) => transaction.objectStore("games").put(game)),
        ];
        await Promise.all([...writes, done]);
      } catch (error) {
        if (!transaction.error) transaction.abort();
        throw error;
      }
    } else {
      values.forEach((value, key) => memory.values.set(key, value));
      games.forEach((game) => memory.games.set(game.id, game));
    }
    if (games.length) storage.revision += 1;
    return result;
  } catch (error) {
    throw error instanceof DOMException ? new Problem("problem.storage-full") : error;
  }
}

/** Notes those of the games that are not kept yet, and counts them. */
export async function addGames({ hasGame, putGame }: Change, games: PastGame[]): Promise<number> {
  const distinct = [...new Map(games.map((game) => [game.id, game])).values()];
  const known = await Promise.all(distinct.map(({ id }) => hasGame(id)));
  return distinct.filter((_, index) => !known[index]).map(putGame).length;
}

export const write = (key: string, value: unknown) => change(({ set }) => set(key, value));

/** Not `crypto.randomUUID`, which a plain-HTTP page lacks. */
export function randomKey(): string {
  return [...crypto.getRandomValues(new Uint8Array(16))].map((n) => n.toString(16).padStart(2, "0")).join("");
}
