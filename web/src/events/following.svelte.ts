import type { EventState } from "../../generated/messages";
import { t } from "../i18n.svelte";
import { isRefusal, isProblem, toast } from "../notices.svelte";
import { asPlayer } from "../online/api";
import { Polled } from "../online/polling.svelte";
import { go, route } from "../route.svelte";

const EVERY = 2000;

/** Tables that this page has been taken to. Whoever comes back from one is not sent there again. */
export const visited = new Set<string>();
const attended = new Set<string>();

export const askEvent = (code: string, type: string, name?: string) =>
  asPlayer<EventState>(`events/${encodeURIComponent(code || "-")}`, { type, name });

export const followEvent = (code: string) => new Polled(() => askEvent(code, "look"), EVERY);

export function goToNewTable({ your_table: table }: EventState): void {
  if (!table || visited.has(table)) return;
  visited.add(table);
  go(`t/${table}`);
}

/** Until the event ends, on any screen: calls a player to each new table, and tells its organiser who is late. */
export async function attend(code: string): Promise<void> {
  if (attended.has(code)) return;
  attended.add(code);
  let event: EventState | undefined;
  do {
    const [screen] = route();
    // These follow the event themselves, and a projector must never turn into someone's cards.
    const isLeftAlone = ["e", "screen"].includes(screen) || (screen === "t" && event?.organiser === false);
    try {
      if (!isLeftAlone) event = heed(await askEvent(code, "look"), event);
    } catch (error) {
      if (isRefusal(error) || isProblem(error, "server.no-event")) break;
    }
    await new Promise((resolve) => setTimeout(resolve, event?.phase === "open" ? 3 * EVERY : EVERY));
  } while (!event || (event.phase !== "finished" && (event.you || event.organiser)));
  attended.delete(code);
}

function heed(event: EventState, before?: EventState): EventState {
  const late = event.asking.find((name) => !before?.asking.includes(name));
  if (late) toast(t("event.is-late", { name: late }));
  if (!["t", "screen"].includes(route()[0])) goToNewTable(event);
  return event;
}
