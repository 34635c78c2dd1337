// Whatever a player has played or earned belongs to one person.
import type { PastGame as Played } from "../../generated/messages";

/** An account's id, or a negative number for a guest who came from another device by a link. */
export type Owner = number;
export const GUEST: Owner = 0;

export type PastGame = Played;

export interface StoredGame extends PastGame {
  owner: Owner;
  /** The list that it is on: its game's, or the imported hands'. */
  kind: string;
  /** `copied` came from the account's other devices, and `local` is never uploaded. */
  sync: "unsent" | "sent" | "copied" | "local";
  /** The name of the account that the first release uploaded it to. */
  uploaded?: string;
}

const PERSONAL =
  /^(table\..*|ahead\..*|judged\..*|drills|ticket|chips|puzzles|totals|copied|uncounted|mergers|prizes|deleted-imports)$/;

/** Settings and the like are the device's, whoever is signed in. */
export const keyFor = (key: string, owner: Owner) =>
  owner !== GUEST && PERSONAL.test(key) ? `${owner}/${key}` : key;

/** The keys of an owner's personal values, without the owner's prefix. */
export const personalKeys = (stored: string[], owner: Owner) =>
  stored
    .map((key) => key.replace(`${owner}/`, ""))
    .filter((key, index) => PERSONAL.test(key) && keyFor(key, owner) === stored[index]);

export function toStored(game: PastGame, owner: Owner, isSent = false): StoredGame {
  const isImported = game.source === "imported";
  const sync = isImported ? "local" : isSent ? "sent" : "unsent";
  return { ...game, owner, kind: isImported ? "imported" : game.settings.game, sync };
}

/** A game as it goes into a file or to the server. */
export function plain(game: PastGame): PastGame {
  const copy: Partial<StoredGame> = { ...game };
  for (const key of ["owner", "kind", "sync", "uploaded"] as const) delete copy[key];
  return copy as PastGame;
}
