import type { Unit } from "../../generated/messages";
import { viewing } from "../i18n.svelte";

/** Shows amounts in an imported hand's own money, for as long as the calling screen is open. */
export function showIn(unit: () => Unit | undefined): void {
  $effect.pre(() => {
    viewing.unit = unit();
    return () => (viewing.unit = undefined);
  });
}
