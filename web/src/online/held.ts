import { ownClubs } from "../clubs/api";
import { attendOwn } from "../events/following.svelte";
import type { Tables } from "../../generated/messages";
import { asPlayer } from "./api";

export { default as ClubNews } from "../clubs/ClubNews.svelte";
export { default as EventRow } from "../events/EventRow.svelte";
export { default as TableRow } from "./TableRow.svelte";

const SHOWN = 3;

/** Every game in which this player must move, a few other seats, and what is on in their events and clubs. */
export async function held() {
  const [seats, own, all] = await Promise.all([asPlayer<Tables>("seats"), attendOwn(), ownClubs()]);
  const open = seats.tables.filter(({ slow }) => !slow?.resting || slow.deals || slow.moves);
  const tables = open.filter(({ slow }, row) => row < SHOWN || slow?.seconds != null);
  const events = new Map(
    [...own.slice(0, SHOWN), ...all.flatMap(({ nights }) => nights)].map((it) => [it.code, it]),
  );
  const clubs = all.filter(({ asking, invitations }) => asking || invitations.length);
  return { tables, events: [...events.values()], clubs, more: open.length - tables.length };
}
