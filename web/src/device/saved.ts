// A table against bots, as the device stores it, and how a new one is dealt.
import catalogue from "../../generated/catalogue.json";
import type { Outcome, Settings, TableState, Ticket, Update } from "../../generated/messages";
import release from "../../generated/release.json";
import { isProblem, isRefusal, Problem } from "../notices.svelte";
import { ask } from "./ask";
import { addGames, change, randomKey, read, write, type Change } from "./storage.svelte";

export interface SavedTable {
  /** Changes with every save, which is how a second tab is noticed. */
  stamp: string;
  /** Of the state, which is worked out afresh from the events when a release adds to it. */
  version?: number;
  /** From the current deal on: a deal's event holds all that came before it. */
  events: Update["events"];
  state: TableState;
  /** What goes among the past games if this deal is given up. */
  forfeit?: Outcome;
  finished: string | null;
}

interface DealtAhead {
  request: string;
  update: Update;
}

export const tableKey = (slot: string) => `table.${slot}`;
export const readTable = (slot: string) => read<SavedTable>(tableKey(slot));
const freshTicket = (): Ticket => ({ key: randomKey(), counter: 0 });

export async function nextTicket(): Promise<Ticket> {
  const stored = await read<Ticket>("ticket");
  return (
    stored ??
    change(async ({ get, set }) => {
      const ticket = (await get<Ticket>("ticket")) ?? freshTicket();
      set("ticket", ticket);
      return ticket;
    })
  );
}

/** A deal that came by a backup may have ended elsewhere, and then its first result stands. */
const addGame = (changes: Change, outcome: Outcome) =>
  addGames(changes, [{ ...outcome, time: Date.now(), source: "bots" }]);

/** Notes an answer from Python in a change, and returns the table as it then stands. */
export async function keep(
  changes: Change,
  slot: string,
  before: SavedTable | undefined,
  { events, state, outcome, forfeit, chips }: Update,
  ticket?: Ticket,
): Promise<SavedTable> {
  const { get, set } = changes;
  const dealt = events[0]?.type === "deal";
  if (dealt && state.ranked) {
    const next = await get<Ticket>("ticket");
    if (next?.key !== ticket!.key || next.counter !== ticket!.counter) throw new Problem("problem.other-tab");
    set("ticket", { ...next, counter: next.counter + 1 });
  }
  const counts = outcome && slot === state.settings.game;
  if (counts) await addGame(changes, outcome);
  if (chips !== undefined) set("chips", chips);
  const table: SavedTable = {
    stamp: randomKey(),
    version: catalogue.state_version,
    events: dealt ? events : [...before!.events, ...events],
    state,
    ...(forfeit && { forfeit }),
    finished: counts ? outcome.id : dealt ? null : before!.finished,
  };
  set(tableKey(slot), table);
  return table;
}

export const isCurrent = (table: SavedTable) => table.version === catalogue.state_version;
export const asSent = ({ state, events }: SavedTable) => ({ settings: state.settings, events });

/** A table that an earlier release saved says neither what giving it up costs nor what chips are left. */
async function bringUpToDate(slot: string): Promise<void> {
  const saved = await readTable(slot);
  if (!saved || isCurrent(saved)) return;
  try {
    const update = await ask("look", { table: asSent(saved) });
    await change(async (changes) => {
      const stored = await changes.get<SavedTable>(tableKey(slot));
      if (stored?.stamp === saved.stamp) await keep(changes, slot, saved, update);
    });
  } catch (error) {
    if (!isRefusal(error)) throw error; // a damaged table must not keep a new one from being dealt
  }
}

async function newRequest(settings: Partial<Settings>) {
  await bringUpToDate(settings.game!);
  const chips = settings.ante ? await read<number>("chips") : undefined;
  return { settings, ticket: await nextTicket(), chips, release };
}

/** Deals the first screen's table in advance, so that the next launch shows cards before Python starts. */
export async function dealAhead(settings: Partial<Settings>): Promise<void> {
  const request = await newRequest(settings);
  const key = `ahead.${settings.game}`;
  if ((await read<DealtAhead>(key))?.request === JSON.stringify(request)) return;
  await write(key, {
    request: JSON.stringify(request),
    update: await ask("new", { ...request, seed: randomKey() }),
  });
}

export const isOpen = (table?: SavedTable): table is SavedTable =>
  !!table && table.state.phase !== "finished";
const dealOf = ({ events: [deal] }: SavedTable) => JSON.stringify(deal);

/** Deals nothing, and says so, if that would end any open table but `givenUp`, which the player agreed to. */
export async function startTable(settings: Partial<Settings>, givenUp?: SavedTable): Promise<boolean> {
  const slot = settings.game!;
  const request = await newRequest(settings);
  const ahead = await read<DealtAhead>(`ahead.${slot}`);
  const isDealt = ahead?.request === JSON.stringify(request);
  const update = isDealt ? ahead.update : await ask("new", { ...request, seed: randomKey() });
  void navigator.storage?.persist?.();
  try {
    return await change(async (changes) => {
      const before = await changes.get<SavedTable>(tableKey(slot));
      if (isOpen(before) && (!givenUp || dealOf(givenUp) !== dealOf(before))) return false;
      if (settings.ante && (await changes.get("chips")) !== request.chips)
        throw new Problem("problem.other-tab");
      if (before?.forfeit) await addGame(changes, before.forfeit);
      changes.set(`ahead.${slot}`, undefined);
      await keep(changes, slot, undefined, update, request.ticket);
      return true;
    });
  } catch (error) {
    if (isProblem(error, "problem.other-tab")) return startTable(settings, givenUp);
    throw error;
  }
}

/** Starts a game that counts for nothing: a lesson, or another line of a past deal. */
export async function startPractice(slot: "lesson" | "practice", dealt: Promise<Update>): Promise<void> {
  const update = await dealt;
  await change((changes) => keep(changes, slot, undefined, update));
}
