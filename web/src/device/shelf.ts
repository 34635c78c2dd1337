// The few things that are asked of storage, of IndexedDB and of the memory that stands in for it.
import type { IDBPTransaction } from "idb";
import type { Owner, StoredGame } from "./owners";

export interface Shelf {
  value(key: string): Promise<unknown>;
  keys(): Promise<string[]>;
  game(owner: Owner, id: string): Promise<StoredGame | undefined>;
  games(owner: Owner): Promise<StoredGame[]>;
  unsent(owner: Owner): Promise<StoredGame[]>;
  newest(owner: Owner, kind: string, skip: number, count: number): Promise<StoredGame[]>;
}

/** What one change writes. An undefined value is deleted. */
export interface Writes {
  values: Map<string, unknown>;
  put: StoredGame[];
  removed: StoredGame[];
}

type Transaction = IDBPTransaction<unknown, string[], "readonly" | "readwrite">;
// An array sorts after every number and string.
const under = (...prefix: unknown[]) => IDBKeyRange.bound(prefix, [...prefix, []]);

export function shelfOf(transaction: Transaction): Shelf {
  const [values, played] = [transaction.objectStore("values"), transaction.objectStore("played")];
  return {
    value: (key) => values.get(key),
    keys: () => values.getAllKeys() as Promise<string[]>,
    game: (owner, id) => played.get([owner, id]),
    games: (owner) => played.getAll(under(owner)),
    unsent: (owner) => played.index("sync").getAll([owner, "unsent"]),
    async newest(owner, kind, skip, count) {
      const games: StoredGame[] = [];
      let cursor = await played.index("newest").openCursor(under(owner, kind), "prev");
      if (cursor && skip) cursor = await cursor.advance(skip);
      while (cursor && games.push(cursor.value) < count) cursor = await cursor.continue();
      return games;
    },
  };
}

export async function commit(
  transaction: IDBPTransaction<unknown, string[], "readwrite">,
  { values, put, removed }: Writes,
): Promise<void> {
  const [kept, played] = [transaction.objectStore("values"), transaction.objectStore("played")];
  const requests: Promise<unknown>[] = [];
  try {
    for (const { owner, id } of removed) requests.push(played.delete([owner, id]));
    for (const game of put) requests.push(played.put(game));
    for (const [key, value] of values)
      requests.push(value === undefined ? kept.delete(key) : kept.put(value, key));
  } catch (error) {
    void Promise.allSettled(requests);
    transaction.abort();
    throw error;
  }
  // The transaction's error is the cause; its requests only say that they were aborted.
  await Promise.allSettled(requests);
  await transaction.done;
}

export class Memory implements Shelf {
  readonly #values = new Map<string, unknown>();
  readonly #games = new Map<string, StoredGame>();

  value = async (key: string) => this.#values.get(key);
  keys = async () => [...this.#values.keys()];
  game = async (owner: Owner, id: string) => this.#games.get(`${owner}/${id}`);
  games = async (owner: Owner) => [...this.#games.values()].filter((game) => game.owner === owner);
  unsent = async (owner: Owner) => (await this.games(owner)).filter(({ sync }) => sync === "unsent");

  async newest(owner: Owner, kind: string, skip: number, count: number) {
    const games = (await this.games(owner)).filter((game) => game.kind === kind);
    return games.sort((a, b) => b.time - a.time).slice(skip, skip + count);
  }

  commit({ values, put, removed }: Writes): void {
    for (const { owner, id } of removed) this.#games.delete(`${owner}/${id}`);
    for (const game of put) this.#games.set(`${game.owner}/${game.id}`, game);
    for (const [key, value] of values)
      if (value === undefined) this.#values.delete(key);
      else this.#values.set(key, value);
  }
}
