// The preferences that need to know the games: their defaults, and the table that they describe.
import { GAME_NAMES, GAMES } from "../games";
import type { Settings } from "../../generated/messages";
import { DEFAULTS, startFrom, type Choices, type Preferences } from "./preferences.svelte";
import { LEVELS } from "./statistics";
import { read } from "./storage.svelte";

export function choicesFrom(stored?: Partial<Choices>): Choices {
  const own = GAME_NAMES.map((name) => [name, GAMES[name].choices(structuredClone(stored?.[name]))]);
  return {
    game: GAME_NAMES.find((name) => name === stored?.game) ?? GAME_NAMES[0],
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
  startFrom(withDefaults(await read<Partial<Preferences>>("preferences").catch(() => undefined)));
}

/** A level that only the other game has gives way to this one's strongest. */
export const levelOf = ({ game, level }: Choices) =>
  [...LEVELS, ...(GAMES[game].ownLevels ?? [])].includes(level) ? level : LEVELS.at(-1)!;

/** The table that some choices describe. Python fills in the rest. */
export function chosenTable(choices: Choices): Partial<Settings> {
  const { game } = choices;
  return { game, level: levelOf(choices), ...GAMES[game].settings($state.snapshot(choices[game])) };
}
