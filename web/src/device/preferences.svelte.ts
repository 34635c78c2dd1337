import { GAME_NAMES, GAMES } from "../games";
import type { GameName, Level, Settings } from "../generated/messages";
import { read, write } from "./storage.svelte";

/** What is picked before a deal. Each game keeps its own part under its name. */
export type Choices = { game: GameName; level: Level } & Record<GameName, object>;

export const DEFAULTS = {
  language: "",
  theme: "auto" as "auto" | "light" | "dark",
  fourColours: false,
  sound: true,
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
type Preferences = typeof DEFAULTS & Choices & { friends: Choices & { clock: number; listed: boolean } };

export const preferences = $state({ ...DEFAULTS } as Preferences);

function choicesFrom(stored?: Partial<Choices>): Choices {
  const own = GAME_NAMES.map((name) => [name, GAMES[name].choices(structuredClone(stored?.[name]))]);
  return {
    game: stored?.game ?? GAME_NAMES[0],
    level: stored?.level ?? "normal",
    ...Object.fromEntries(own),
  };
}

/** Whatever a later release adds takes its default. */
export const withDefaults = (stored?: Partial<Preferences>): Preferences => ({
  ...DEFAULTS,
  ...stored,
  ...choicesFrom(stored),
  friends: { clock: 0, listed: false, ...stored?.friends, ...choicesFrom(stored?.friends) },
});

export async function loadPreferences(): Promise<void> {
  Object.assign(preferences, withDefaults(await read<Partial<Preferences>>("preferences")));
}

// A preference that cannot be saved still holds for this visit, and the next move reports the full disk.
export const savePreferences = () => write("preferences", $state.snapshot(preferences)).catch(() => {});

/** The table that some choices describe. Python fills in the rest. */
export function chosenTable({ game, level, ...own }: Choices): Partial<Settings> {
  return { game, level, ...GAMES[game].settings($state.snapshot(own[game])) };
}
