// The house rules in words. What they mean in play is the engine's business.
import catalogue from "../../../generated/catalogue.json";
import { SIGNS, t } from "../../i18n.svelte";
import type { Rules } from "./choices";

const distinct = (values: unknown[]) => [...new Set(values.map((value) => JSON.stringify(value)))];
const inPresets = (setting: string) => Object.values(catalogue.presets).map((rules: Rules) => rules[setting]);

/** For each setting that is not a switch, its values as JSON. */
export const OPTIONS: Record<string, string[]> = {
  suits: distinct(inPresets("suits")),
  ...Object.fromEntries(
    Object.entries(catalogue.choices).map(([setting, values]) => [setting, distinct(values)]),
  ),
  multipliers: [...distinct(inPresets("multipliers")), "[[10,2]]", "[[10,2],[13,3]]", "[[10,2],[13,4]]"],
};

export const DOUBLINGS = ["double_per_two", "double_per_bomb", "double_on_big_finish"];
export const SWITCHES = catalogue.switches.filter((setting) => !DOUBLINGS.includes(setting));

export function valueText(setting: string, value: unknown): string {
  if (setting === "suits") return [...(value as string)].map((suit) => `${SIGNS[suit]}\ufe0e`).join(" < ");
  if (setting !== "multipliers") return t(`rule.${setting}.${value}`);
  const steps = (value as number[][]).map(([least, times]) => t("rule.multipliers.step", { least, times }));
  return steps.join(", ") || t("rule.multipliers.none");
}
