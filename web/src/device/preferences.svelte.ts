import type { GameName, Level } from "../../generated/messages";
import { change } from "./storage.svelte";

/** What is picked before a deal. Each game keeps its own part under its name. */
export type Choices = { game: GameName; level: Level } & Record<GameName, object>;

export const TEXT_SIZES = [100, 125, 150, 200];

export const DEFAULTS = {
  language: "",
  theme: "auto" as "auto" | "light" | "dark",
  /** In hundredths of the browser's own. */
  textSize: 100,
  fourColours: false,
  sound: true,
  vibrate: true,
  notify: false,
  pace: "normal" as "slow" | "normal" | "fast",
  autoPass: false,
  autoMuck: true,
  order: "rank" as "rank" | "suit" | "hand",
  /** The last few hands as the player laid them out. */
  arranged: [] as string[],
  name: "",
  /** The names of players whose emotes are not shown. */
  muted: [] as string[],
  installTipSeen: false,
};

/** The choices at the top are for games against bots. */
export type Preferences = typeof DEFAULTS &
  Choices & { friends: Choices & { clock: number; listed: boolean } };

export const preferences = $state({ ...DEFAULTS } as Preferences);

type Tree = Record<string, unknown>;
const isTree = (value: unknown): value is Tree => value?.constructor === Object;
const areSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** Makes in `target` the changes that lead from `before` to `after`, and no others. */
function patch(target: Tree, before: Tree, after: Tree): void {
  for (const key of Object.keys({ ...before, ...after })) {
    const [own, was, now] = [target[key], before[key], after[key]];
    if (isTree(own) && isTree(was) && isTree(now)) patch(own, was, now);
    else if (!(key in after)) delete target[key];
    else if (!areSame(was, now)) target[key] = structuredClone(now);
  }
}

// Tabs pass on and store only what they changed, so that an older one cannot undo a newer one's choices.
const tabs = new BroadcastChannel("twobad preferences");
let known: Tree = {};
tabs.onmessage = ({ data: [before, after] }) =>
  [known, preferences].forEach((it) => patch(it, before, after));

export function startFrom(stored: Preferences): void {
  known = structuredClone(stored);
  Object.assign(preferences, stored);
}

export function savePreferences(): void {
  const [before, after] = [known, $state.snapshot(preferences) as Tree];
  if (areSame(before, after)) return;
  known = structuredClone(after);
  tabs.postMessage([before, after]);
  // One that cannot be saved still holds for this visit, and the next move reports the full disk.
  change(async ({ get, set }) => {
    const stored = { ...structuredClone(before), ...(await get<Tree>("preferences")) };
    patch(stored, before, after);
    set("preferences", stored);
  }).catch(() => {});
}
