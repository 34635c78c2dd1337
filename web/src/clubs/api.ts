import { attendOwn } from "../events/following.svelte";
import type { OwnClub, OwnClubs } from "../../generated/messages";
import { asPlayer } from "../online/api";

const HALF_A_DAY = 43_200_000;
const awaited = new Set<number>();

export const askClub = <T>(code: string, path = "", body: object = {}) =>
  asPlayer<T>(`clubs/${encodeURIComponent(code || "-")}${path && `/${path}`}`, body);

/** Looks for this player's events just before a night, so that it calls them from whichever screen they are on. */
export function awaitNight(start: number | null | undefined): void {
  if (!start || awaited.has(start) || start - Date.now() > HALF_A_DAY) return;
  awaited.add(start);
  for (const early of [60_000, 0]) setTimeout(() => attendOwn().catch(() => {}), start - Date.now() - early);
}

export async function ownClubs(): Promise<OwnClub[]> {
  const { clubs } = await asPlayer<OwnClubs>("clubs/own");
  for (const { next } of clubs) awaitNight(next);
  return clubs;
}
