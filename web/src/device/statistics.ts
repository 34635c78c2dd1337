import type { Level } from "../generated/messages";
import type { PastGame } from "./storage.svelte";

export const LEVELS: Level[] = ["easy", "normal", "expert", "master"];

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** The most cards left in the bots' hands by a ranked win without hints; 0 if there is none. */
export const bestAt = (games: PastGame[], level: Level) =>
  games.reduce(
    (best, game) => (game.settings.level === level && !game.hinted ? Math.max(best, game.cards_left) : best),
    0,
  );
