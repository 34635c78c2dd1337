import { variant } from "../games";
import catalogue from "../../generated/catalogue.json";
import type { Settings } from "../../generated/messages";
import { t } from "../i18n.svelte";

export const POOLS = catalogue.pools as unknown as Record<string, Settings>;
export const POOL_NAMES = Object.keys(POOLS);

/** A game with one pool goes by its own name. */
export function poolName(pool: string): string {
  const { game } = POOLS[pool];
  const isAlone = POOL_NAMES.filter((other) => POOLS[other].game === game).length === 1;
  return isAlone ? t(`game.${game}`) : variant(POOLS[pool]);
}
