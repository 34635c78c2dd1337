import catalogue from "../../generated/catalogue.json";
import type { Settings } from "../../generated/messages";

export type Rules = Record<string, unknown>;
export const PRESETS: Record<string, Rules> = catalogue.presets;

const DEFAULTS = { preset: "classic", rules: PRESETS.classic, seats: 4, ante: 10, deals: 0, target: 0 };
export type Chosen = typeof DEFAULTS;

/** A house rule that a later release adds takes its preset's value. */
export function choices(stored?: Partial<Chosen>): Chosen {
  const chosen = { ...DEFAULTS, ...stored };
  const preset = structuredClone(PRESETS[chosen.preset] ?? PRESETS.classic);
  return { ...chosen, rules: { ...preset, ...stored?.rules } };
}

export const hasAnte = (rules: Rules) => rules.scoring === "ante";

export const settings = ({ rules, seats, ante, deals, target }: Chosen): Partial<Settings> => ({
  ...{ rules, seats, deals },
  ...(hasAnte(rules) ? { ante } : target ? { target } : {}),
});

export const presetOf = (rules: Rules | undefined) =>
  Object.keys(PRESETS).find((name) =>
    Object.entries(PRESETS[name]).every(
      ([key, value]) => JSON.stringify(rules?.[key]) === JSON.stringify(value),
    ),
  );
