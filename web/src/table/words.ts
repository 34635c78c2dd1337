import { presetOf } from "../device/preferences.svelte";
import type { Settings, TableState } from "../generated/messages";
import { t } from "../i18n.svelte";

export function chairName(state: TableState, chair: number): string {
  if (chair === state.you) return t("you");
  return state.chairs[chair].name || t(`bot.${chair}`);
}

/** Which rules a table plays, in a few words. */
export function variant(settings: Partial<Settings>): string {
  if (settings.game === "bigtwo") return t(`preset.${presetOf(settings.rules) ?? "custom"}`);
  const betting = t(`betting.${settings.betting}`);
  return settings.format === "sit-and-go" ? `${betting} · ${t("format.sit-and-go")}` : betting;
}

/** The chairs other than the one at the bottom of the screen, clockwise from it. */
export function around(state: TableState): number[] {
  const size = state.chairs.length;
  return Array.from({ length: size - 1 }, (_, index) => ((state.you ?? 0) + 1 + index) % size);
}
