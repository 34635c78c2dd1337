import { attend } from "../events/following.svelte";
import type { Events, Tables } from "../../generated/messages";
import { asPlayer } from "./api";

export { default as EventRow } from "../events/EventRow.svelte";
export { default as TableRow } from "./TableRow.svelte";

const SHOWN = 3;

/** This player's seats, and their events that are still on. */
export async function held() {
  const [{ tables }, own] = await Promise.all([asPlayer<Tables>("seats"), asPlayer<Events>("own-events")]);
  const events = own.events.filter(({ phase }) => phase !== "finished").slice(0, SHOWN);
  for (const { code } of events) void attend(code);
  return { tables: tables.slice(0, SHOWN), events };
}
