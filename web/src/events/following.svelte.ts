import type { Events, EventState, ListedEvent } from "../../generated/messages";
import { t } from "../i18n.svelte";
import { isRefusal, isProblem, toast } from "../notices.svelte";
import { asPlayer } from "../online/api";
import { Polled } from "../online/polling.svelte";
import { go, route } from "../route.svelte";
import { callToTable } from "../table/attention";
import { confirm } from "../ui/confirm.svelte";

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

/** The event whose table is on screen, and who is asking its organiser to let them in. */
export const seated = $state({ event: "", asking: [] as string[] });

/** Until the event ends, on any screen: calls a player to each new table, and tells its organiser who is late. */
export async function attend(code: string): Promise<void> {
  if (attended.has(code)) return;
  attended.add(code);
  let event: EventState | undefined;
  do {
    const [screen, id] = route();
    // These follow the event themselves, and a projector must never turn into someone's cards.
    const isLeftAlone =
      screen === "screen" ||
      (screen === "e" && id?.toUpperCase() === code) ||
      (seated.event === code && event?.organiser === false);
    try {
      if (!isLeftAlone) event = heed(await askEvent(code, "look"), event);
    } catch (error) {
      if (
        isRefusal(error) ||
        ["server.no-event", "server.members-only"].some((code) => isProblem(error, code))
      )
        break;
    }
    await new Promise((resolve) => setTimeout(resolve, event?.phase === "open" ? 3 * EVERY : EVERY));
  } while (!event || (event.phase !== "finished" && !event.refusal && (event.you || event.organiser)));
  attended.delete(code);
}

/** This player's events that are still on, each of which is attended from now on. */
export async function attendOwn(): Promise<ListedEvent[]> {
  const events = (await asPlayer<Events>("own-events")).events.filter(({ phase }) => phase !== "finished");
  for (const { code } of events) void attend(code);
  return events;
}

function heed(event: EventState, before?: EventState): EventState {
  const late = event.asking.find((name) => !before?.asking.includes(name));
  if (seated.event === event.code) seated.asking = event.asking;
  else if (late) toast(t("event.is-late", { name: late }));
  if (event.refusal) toast(`${event.title}: ${t(`event.${event.refusal}`)}`);
  const [screen] = route();
  if (screen === "t" && seated.event !== event.code) void callAway(event);
  else if (screen !== "t" && screen !== "screen") goToNewTable(event);
  return event;
}

/** Someone who is at another table with people is asked, and not pulled away from them. */
async function callAway({ title, your_table: table }: EventState): Promise<void> {
  if (!table || visited.has(table) || table === route()[1]?.toUpperCase()) return;
  visited.add(table);
  const endCall = callToTable(title, t("event.called"));
  const words = {
    title: t("event.called"),
    text: t("event.called-about", { title }),
    yes: t("event.called-yes"),
  };
  const goes = await confirm({ ...words, no: t("event.called-no"), isSafe: true, lasts: true });
  endCall();
  if (goes) go(`t/${table}`);
}
