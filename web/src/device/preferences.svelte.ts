import type { GameName, Level } from "../../generated/messages";
import { write } from "./storage.svelte";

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
export type Preferences = typeof DEFAULTS &
  Choices & { friends: Choices & { clock: number; listed: boolean } };

export const preferences = $state({ ...DEFAULTS } as Preferences);

// A preference that cannot be saved still holds for this visit, and the next move reports the full disk.
export const savePreferences = () => write("preferences", $state.snapshot(preferences)).catch(() => {});
