import { tally } from "../device/statistics";
import { readTotals, storage } from "../device/storage.svelte";

/** The player's totals, kept up to date for as long as the calling component is shown. */
export function liveTotals() {
  const totals = $state({ current: tally([]) });
  $effect(() => {
    void storage.revision;
    readTotals().then(
      (read) => (totals.current = read),
      () => {},
    );
  });
  return totals;
}
