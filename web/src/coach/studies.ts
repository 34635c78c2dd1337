// What Master makes of past games. Judging is slow, so each game's result is kept.
import { ask } from "../device/ask";
import { newestGames, read, readTotals, write, type PastGame } from "../device/storage.svelte";
import type { GameName } from "../../generated/messages";
import { isBug } from "../notices.svelte";

const BATCH = 20;
const SAVE_EVERY = 3000;
/** Only the latest deals tell how someone plays now. */
const RECENT = 2000;

type Judge<T> = (games: PastGame[]) => Promise<{ judge: string; found: (T | null)[] }>;
export interface Watcher {
  onprogress?(done: number, total: number): void;
  /** Hears how many games could not be judged. */
  onleftout?(count: number): void;
  signal?: AbortSignal;
}

/** A hand is judged afresh when its prizes change. */
const keyOf = ({ id, record }: PastGame) => [id, record!.payouts ?? []].flat().join(" ");

/** A game that meets a bug gets no result, so it is tried again next time and costs no other game its own. */
async function judgeInto<T>(found: Map<string, T | null>, batch: PastGame[], judge: Judge<T>) {
  try {
    (await judge(batch)).found.forEach((one, index) => found.set(keyOf(batch[index]), one));
  } catch (error) {
    if (!isBug(error)) throw error;
    if (batch.length > 1) for (const game of batch) await judgeInto(found, [game], judge);
  }
}

/** The games that can be judged, oldest first, each with what was found. */
async function judged<T>(kind: string, most: number, judge: Judge<T>, watcher: Watcher) {
  const { onprogress, onleftout, signal } = watcher;
  const count = Math.min(most, (await readTotals()).lists[kind]?.games ?? 0);
  const games = count ? (await newestGames(kind, 0, count)).filter(({ record }) => record).reverse() : [];
  const key = `judged.${kind}`;
  const kept = await read<{ judge: string; found: Map<string, T | null> }>(key);
  const current = (await judge([])).judge;
  const known = games.map(keyOf).filter((key) => kept?.judge === current && kept.found.has(key));
  const found = new Map(known.map((key) => [key, kept!.found.get(key)!] as [string, T | null]));
  const missing = games.filter((game) => !found.has(keyOf(game)));
  // With a full disk the work is only done again next time.
  const save = () => write(key, { judge: current, found }).catch(() => {});
  let savedAt = Date.now();
  for (let first = 0; first < missing.length && !signal?.aborted; first += BATCH) {
    onprogress?.(found.size, games.length);
    await judgeInto(found, missing.slice(first, first + BATCH), judge);
    if (Date.now() - savedAt > SAVE_EVERY + found.size) savedAt = (await save(), Date.now());
  }
  if (missing.length) await save();
  if (!signal?.aborted) onleftout?.(games.filter((game) => !found.get(keyOf(game))).length);
  return games.flatMap((game) => (found.get(keyOf(game)) ? [{ game, found: found.get(keyOf(game))! }] : []));
}

export const studiesOf = (game: GameName, watcher: Watcher = {}) =>
  judged(
    game,
    RECENT,
    (games) => ask("study", { game, deals: games.map(({ record, seat, bots }) => ({ record, seat, bots })) }),
    watcher,
  );

export const examinedHands = (watcher: Watcher = {}) =>
  judged(
    "imported",
    Infinity,
    (games) =>
      ask("examine", {
        hands: games.map(({ id, record, seat, names, imported }) => ({
          ...imported,
          id,
          record,
          seat,
          names,
        })),
      }),
    watcher,
  );
