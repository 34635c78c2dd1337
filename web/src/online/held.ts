import { attendOwn } from "../events/following.svelte";
import type { Tables } from "../../generated/messages";
import { asPlayer } from "./api";

export { default as EventRow } from "../events/EventRow.svelte";
export { default as TableRow } from "./TableRow.svelte";

const SHOWN = 3;

/** This player's seats, and their events that are still on. */
export async function held() {
  const [{ tables }, events] = await Promise.all([asPlayer<Tables>("seats"), attendOwn()]);
  return { tables: tables.slice(0, SHOWN), events: events.slice(0, SHOWN) };
}
