import catalogue from "../../../generated/catalogue.json";
import type { Settings } from "../../../generated/messages";
import { t } from "../../i18n.svelte";

export type Rules = Record<string, unknown>;
export const PRESETS: Record<string, Rules> = catalogue.presets;

const DEFAULTS = {
  ...{ preset: "classic", rules: PRESETS.classic, seats: 4, ante: 10, deals: 0, target: 0 },
  counterClockwise: false,
};
export type Chosen = typeof DEFAULTS;

/** A house rule that a later release adds takes its preset's value. */
export function choices(stored?: Partial<Chosen>): Chosen {
  const chosen = { ...DEFAULTS, ...stored };
  const preset = structuredClone(PRESETS[chosen.preset] ?? PRESETS.classic);
  return { ...chosen, rules: { ...preset, ...stored?.rules } };
}

/** Numbers of players, with SEVENTEEN for three who share the whole deck. */
export const SEVENTEEN = 17;
export const SEATINGS = [2, 3, SEVENTEEN, 4];
export const seatingText = (option: number) =>
  option === SEVENTEEN ? t("options.seventeen") : String(option);

export const ANTES = [5, 10, 25, 50, 100, 250];
export const hasAnte = (rules: Rules) => rules.scoring === "ante";
export const hasTarget = (rules: Rules) => !hasAnte(rules) && !rules.play_for_places;

export const settings = ({ rules, seats, ante, deals, target }: Chosen): Partial<Settings> => ({
  ...{ rules, seats, deals },
  ...(hasAnte(rules) ? { ante } : target && hasTarget(rules) ? { target } : {}),
});

/** The settings in which `rules` differ from `base`. One that is left out is off. */
export function changes(rules: Rules, base: Rules): Rules {
  const differs = (key: string) => JSON.stringify(rules[key] || null) !== JSON.stringify(base[key] || null);
  const keys = Object.keys({ ...base, ...rules }).filter(differs);
  return Object.fromEntries(keys.map((key) => [key, rules[key] ?? false]));
}

/** Hands of 17 go with the number of players, so they make no other rules. */
export const areAlike = (rules: Rules, other: Rules) =>
  Object.keys(changes(rules, other)).every((setting) => setting === "seventeen");

export const presetOf = (rules: Rules | undefined) =>
  Object.keys(PRESETS).find((name) => rules && areAlike(rules, PRESETS[name]));

/** A position that is being set up for the analysis board. */
export const draft = () => ({
  ...{ hand: [] as string[], pile: [] as string[], gone: [] as string[] },
  ...{ preset: "classic", players: 4, counts: [5, 5, 5], pileSeat: 3 },
});
export type Draft = ReturnType<typeof draft>;
