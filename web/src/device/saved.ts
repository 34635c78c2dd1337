// A table against bots, as the device stores it, and how a new one is dealt.
import catalogue from "../generated/catalogue.json";
import type { Settings, TableState, Ticket, Update } from "../generated/messages";
import release from "../generated/release.json";
import { isProblem, Problem } from "../notices.svelte";
import { ask } from "./ask";
import { change, randomKey, read, write, type Change } from "./storage.svelte";

export interface SavedTable {
  /** Changes with every save, which is how a second tab is noticed. */
  stamp: string;
  protocol: number;
  /** From the current deal on: a deal's event holds all that came before it. */
  events: Update["events"];
  state: TableState;
  ticket: Ticket | null;
  finished: string | null;
}

interface DealtAhead {
  request: string;
  update: Update;
}

export const tableKey = (slot: string) => `table.${slot}`;
export const readTable = (slot: string) => read<SavedTable>(tableKey(slot));
export const freshTicket = (): Ticket => ({ key: randomKey(), counter: 0 });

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

/** Notes an answer from Python in a change, and returns the table as it then stands. */
export async function keep(
  { get, set, putGame }: Change,
  slot: string,
  before: SavedTable | undefined,
  { events, state, outcome }: Update,
  ticket?: Ticket,
): Promise<SavedTable> {
  const dealt = events[0]?.type === "deal";
  if (dealt && state.ranked) {
    const next = await get<Ticket>("ticket");
    if (next?.key !== ticket!.key || next.counter !== ticket!.counter) throw new Problem("problem.other-tab");
    set("ticket", { ...next, counter: next.counter + 1 });
  }
  const counts = outcome && slot === state.settings.game;
  if (counts) putGame({ ...outcome, time: Date.now(), source: "bots" });
  if (counts && state.settings.ante) set("chips", state.chairs[0].chips);
  const table: SavedTable = {
    stamp: randomKey(),
    protocol: catalogue.protocol,
    events: dealt ? events : [...before!.events, ...events],
    state,
    ticket: !dealt ? before!.ticket : state.ranked ? ticket! : null,
    finished: counts ? outcome.id : dealt ? null : before!.finished,
  };
  set(tableKey(slot), table);
  return table;
}

/** Leaving a Big Two deal unfinished loses it, and its ante. */
function abandon({ putGame, set }: Change, table: SavedTable | undefined): void {
  if (table?.state.phase !== "playing" || !table.state.bigtwo) return;
  const { settings, chairs } = table.state;
  const result = -(settings.ante ?? 0);
  if (result) set("chips", chairs[0].chips + result);
  putGame({
    ...{ id: randomKey(), time: Date.now(), source: "bots", settings, ticket: table.ticket, record: null },
    ...{ seat: 0, names: [], bots: [], result, won: false, hinted: false, points: 0, cards_left: 0 },
  });
}

async function newRequest(settings: Partial<Settings>) {
  const table = await readTable("bigtwo");
  const forfeit = table?.state.phase === "playing" ? (table.state.settings.ante ?? 0) : 0;
  const chips = settings.game === "bigtwo" ? await read<number>("chips") : undefined;
  return { type: "new", settings, ticket: await nextTicket(), chips: chips && chips - forfeit, release };
}

/** Deals the first screen's table in advance, so that the next launch shows cards before Python starts. */
export async function dealAhead(settings: Partial<Settings>): Promise<void> {
  const request = await newRequest(settings);
  const key = `ahead.${settings.game}`;
  if ((await read<DealtAhead>(key))?.request === JSON.stringify(request)) return;
  await write(key, {
    request: JSON.stringify(request),
    update: await ask({ ...request, seed: randomKey() }),
  });
}

export async function startTable(settings: Partial<Settings>): Promise<void> {
  const slot = settings.game!;
  const request = await newRequest(settings);
  const ahead = await read<DealtAhead>(`ahead.${slot}`);
  const isDealt = ahead?.request === JSON.stringify(request);
  const update = isDealt ? ahead.update : await ask<Update>({ ...request, seed: randomKey() });
  try {
    await change(async (changes) => {
      abandon(changes, await changes.get(tableKey(slot)));
      changes.set(`ahead.${slot}`, undefined);
      await keep(changes, slot, undefined, update, request.ticket);
    });
  } catch (error) {
    if (isProblem(error, "problem.other-tab")) return startTable(settings);
    throw error;
  }
  void navigator.storage?.persist?.();
}

/** Starts a game that counts for nothing: a lesson, or another line of a past deal. */
export async function startPractice(slot: "lesson" | "practice", request: object): Promise<void> {
  const update = await ask<Update>({ ...request, seed: randomKey() });
  await change((changes) => keep(changes, slot, undefined, update));
}
