import catalogue from "../generated/catalogue.json";
import type { GameName, Level, Settings } from "../generated/messages";
import { LEVELS } from "./statistics";
import { read, write } from "./storage.svelte";

export type Rules = Record<string, unknown>;
export const PRESETS: Record<string, Rules> = catalogue.presets;

export const DEFAULTS = {
  language: "",
  theme: "auto" as "auto" | "light" | "dark",
  fourColours: false,
  sound: true,
  pace: "normal" as "slow" | "normal" | "fast",
  autoPass: false,
  autoMuck: true,
  order: "rank" as "rank" | "suit" | "hand",
  name: "",
  installTipSeen: false,
  game: "bigtwo" as GameName,
  level: "normal" as Level,
  bigtwo: { preset: "classic", rules: PRESETS.classic, seats: 4, ante: 10, deals: 0 },
  badugi: { betting: "limit", bigBlind: 2, seats: 6, format: "ring" as "ring" | "sit-and-go" },
};

export const preferences = $state(structuredClone(DEFAULTS));

export async function loadPreferences(): Promise<void> {
  const stored = await read<Partial<typeof DEFAULTS>>("preferences");
  // Whatever a later release adds takes its default, and a new house rule its preset's value.
  const bigtwo = { ...DEFAULTS.bigtwo, ...stored?.bigtwo };
  bigtwo.rules = { ...(PRESETS[bigtwo.preset] ?? PRESETS.classic), ...bigtwo.rules };
  Object.assign(preferences, stored, { bigtwo, badugi: { ...DEFAULTS.badugi, ...stored?.badugi } });
}

// A preference that cannot be saved still holds for this visit, and the next move reports the full disk.
export const savePreferences = () => write("preferences", $state.snapshot(preferences)).catch(() => {});

export const presetOf = (rules: Rules | undefined) =>
  Object.keys(PRESETS).find((name) =>
    Object.entries(PRESETS[name]).every(
      ([key, value]) => JSON.stringify(rules?.[key]) === JSON.stringify(value),
    ),
  );

export function levelsOnOffer(game: GameName): Level[] {
  const { rules, seats } = preferences.bigtwo;
  const withMaster = game === "badugi" || catalogue.master.includes(`${presetOf(rules)} ${seats}`);
  return withMaster ? LEVELS : LEVELS.filter((level) => level !== "master");
}

/** The table that the first screen's choices describe. Python fills in the rest. */
export function chosenTable(game: GameName): Partial<Settings> {
  const level = levelsOnOffer(game).includes(preferences.level) ? preferences.level : "expert";
  const { bigtwo, badugi } = $state.snapshot(preferences);
  if (game === "bigtwo") {
    const { rules, seats, ante, deals } = bigtwo;
    return { game, level, rules, seats, ante, deals };
  }
  const { betting, bigBlind, seats, format } = badugi;
  return { game, level, betting, blinds: [Math.floor(bigBlind / 2), bigBlind], seats, format };
}
