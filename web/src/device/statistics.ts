import type { Level } from "../../generated/messages";
import type { StoredGame } from "./owners";

/** Those of every table and every board. */
export const LEVELS = ["easy", "normal", "expert", "master"] as const satisfies Level[];

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** Kept beside the games, so that no screen has to read them all. */
export interface Totals {
  points: number;
  /** The most cards left in the bots' hands by a ranked win without hints. */
  best: Partial<Record<Level, number>>;
  lists: Record<string, { games: number; wins: number } | undefined>;
}

export function tally(games: StoredGame[], before?: Totals): Totals {
  const totals = structuredClone(before) ?? { points: 0, best: {}, lists: {} };
  for (const { kind, points, won, hinted, cards_left, settings } of games) {
    const list = (totals.lists[kind] ??= { games: 0, wins: 0 });
    list.games += 1;
    list.wins += Number(won);
    totals.points += points;
    if (!hinted && cards_left > (totals.best[settings.level] ?? 0)) totals.best[settings.level] = cards_left;
  }
  return totals;
}
