// What the device keeps for whoever is playing: in IndexedDB, or in memory where the browser allows no more.
import type { Profile } from "../../generated/messages";
import { connect, inTransaction } from "./database";
import { GUEST, keyFor, toStored, type Owner, type PastGame, type StoredGame } from "./owners";
import { commit, Memory, shelfOf, type Shelf, type Writes } from "./shelf";
import { tally, type Totals } from "./statistics";

export type { PastGame };
/** Of backups and shared games. */
export const FORMAT = 1;

/** One all-or-nothing change, to one owner's data. */
export interface Change {
  get<T>(key: string): Promise<T | undefined>;
  set(key: string, value: unknown): void;
  game(id: string): Promise<StoredGame | undefined>;
  putGame(game: PastGame, sync?: StoredGame["sync"]): void;
  removeGame(game: StoredGame): void;
  /** The same change, to another owner's data. */
  as(owner: Owner): Change;
  shelf: Shelf;
}

export const storage = $state({
  trouble: null as null | "blocked" | "newer",
  owner: GUEST,
  /** Rises whenever a game or a puzzle is added, or a game changed. */
  revision: 0,
});

let memory: Memory | null = null;

export async function openStorage(): Promise<void> {
  try {
    await connect();
    storage.owner = await readOwner();
  } catch (error) {
    memory = new Memory();
    storage.trouble = (error as Error).name === "VersionError" ? "newer" : "blocked";
  }
}

function look<T>(find: (shelf: Shelf, owner: Owner) => Promise<T>): Promise<T> {
  const { owner } = storage;
  if (memory) return find(memory, owner);
  return inTransaction("readonly", (transaction) => find(shelfOf(transaction), owner));
}

/** Stops writing to a store that fails. What can still be read of it comes along, and can be exported. */
export async function goOnInMemory(): Promise<void> {
  const copy = new Memory();
  await look(async (shelf, owner) => {
    const values = new Map<string, unknown>();
    for (const key of await shelf.keys()) values.set(key, await shelf.value(key));
    copy.commit({ values, put: await shelf.games(owner), removed: [] });
  }).catch(() => {});
  memory = copy;
  storage.trouble = "blocked";
}

export const read = <T>(key: string) =>
  look((shelf, owner) => shelf.value(keyFor(key, owner))) as Promise<T | undefined>;
export const readOwner = async () =>
  (await read<Profile>("account"))?.id ?? (await read<Owner>("guest")) ?? GUEST;
export const readGame = (id: string) => look((shelf, owner) => shelf.game(owner, id));
export const unsentGames = () => look((shelf, owner) => shelf.unsent(owner));
export const newestGames = (kind: string, skip: number, count: number) =>
  look((shelf, owner) => shelf.newest(owner, kind, skip, count));
export const allGames = async () =>
  (await look((shelf, owner) => shelf.games(owner))).sort((a, b) => b.time - a.time);

export async function readTotals(): Promise<Totals> {
  const { owner } = storage;
  const count = async ({ set, shelf }: Change) => {
    const totals = tally(await shelf.games(owner));
    set("totals", totals);
    return totals;
  };
  return (await read<Totals>("totals")) ?? change(count, owner).catch(async () => tally(await allGames()));
}

function changeOf(shelf: Shelf, writes: Writes, owner: Owner): Change {
  return {
    get: async <T>(key: string) => (await shelf.value(keyFor(key, owner))) as T,
    set: (key, value) => writes.values.set(keyFor(key, owner), $state.snapshot(value)),
    game: (id) => shelf.game(owner, id),
    putGame(game, sync) {
      const stored = toStored($state.snapshot(game) as PastGame, owner);
      writes.put.push({ ...stored, sync: stored.sync === "local" ? "local" : (sync ?? "unsent") });
    },
    removeGame: (game) => writes.removed.push(game),
    as: (other) => changeOf(shelf, writes, other),
    shelf,
  };
}

/** New games are added to their owner's totals. After any other change those are counted again. */
async function noteTotals(shelf: Shelf, { values, put, removed }: Writes): Promise<void> {
  const figures = (game: StoredGame) => JSON.stringify(tally([game]));
  for (const owner of new Set([...put, ...removed].map((game) => game.owner))) {
    const games = put.filter((game) => game.owner === owner);
    const before = await Promise.all(games.map(({ id }) => shelf.game(owner, id)));
    const totals = (await shelf.value(keyFor("totals", owner))) as Totals | undefined;
    const onlyAdds =
      !removed.some((game) => game.owner === owner) &&
      before.every((old, index) => !old || figures(old) === figures(games[index]));
    const added = games.filter((_, index) => !before[index]);
    values.set(keyFor("totals", owner), totals && onlyAdds ? tally(added, totals) : undefined);
  }
}

/** `decide` reads what it needs and notes its writes, which then land together or not at all. */
export async function change<T>(
  decide: (change: Change) => Promise<T> | T,
  owner = storage.owner,
): Promise<T> {
  async function run(shelf: Shelf, land: (writes: Writes) => unknown): Promise<T> {
    const writes: Writes = { values: new Map(), put: [], removed: [] };
    const result = await decide(changeOf(shelf, writes, owner));
    await noteTotals(shelf, writes);
    await land(writes);
    if (writes.put.length || writes.removed.length || writes.values.has(keyFor("puzzles", owner)))
      storage.revision += 1;
    return result;
  }
  if (memory) return run(memory, (writes) => memory!.commit(writes));
  return inTransaction("readwrite", (transaction) =>
    run(shelfOf(transaction), (writes) => commit(transaction, writes)),
  );
}

/** Notes those of the games that are not kept yet, and counts them. */
export async function addGames({ game, putGame }: Change, games: PastGame[]): Promise<number> {
  const distinct = [...new Map(games.map((game) => [game.id, game])).values()];
  const known = await Promise.all(distinct.map(({ id }) => game(id)));
  return distinct.filter((_, index) => !known[index]).map((game) => putGame(game)).length;
}

/** Notes the puzzles as solved, beside those that are. */
export async function addPuzzles({ get, set }: Change, solved: number[]): Promise<void> {
  const before = (await get<number[]>("puzzles")) ?? [];
  const all = [...new Set([...before, ...solved])].sort((a, b) => a - b);
  if (all.length > before.length) set("puzzles", all);
}

/** For each drill that was tried, the right answers in a row and when it comes back. */
export type Schedule = Record<string, { streak: number; due: number }>;

/** Notes when those drills are due that have not been tried here. */
export async function addDrills({ get, set }: Change, schedule?: Schedule): Promise<void> {
  if (schedule) set("drills", { ...schedule, ...(await get<Schedule>("drills")) });
}

export const write = (key: string, value: unknown) => change(({ set }) => set(key, value));

/** Not `crypto.randomUUID`, which a plain-HTTP page lacks. */
export function randomKey(): string {
  return [...crypto.getRandomValues(new Uint8Array(16))].map((n) => n.toString(16).padStart(2, "0")).join("");
}
