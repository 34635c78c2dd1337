<script lang="ts">
  import type { Totals } from "../device/statistics";
  import { newestGames } from "../device/storage.svelte";
  import { GAMES } from "../games";
  import type { GameName } from "../../generated/messages";
  import { number, percent, t } from "../i18n.svelte";
  import Chart from "../ui/Chart.svelte";

  const CHARTED = 200;
  let { name, totals }: { name: GameName; totals: Totals } = $props();
  const { unit, earnsPoints } = $derived(GAMES[name]);
  const { games, wins } = $derived(totals.lists[name] ?? { games: 0, wins: 0 });
  const label = $derived(t(`games.chart-${name}`, { games: Math.min(games, CHARTED) }));
  let running = $state.raw([0]);

  async function chart(of: GameName, count: number) {
    const latest = await newestGames(of, 0, count);
    if (of !== name) return;
    // In units that different stakes share: points, antes or big blinds.
    const results = latest.map(({ result, settings }) => result / unit(settings));
    running = results.reduceRight((sums, result) => [...sums, sums.at(-1)! + result], [0]);
  }
  $effect(() => void chart(name, Math.min(games, CHARTED)).catch(() => {}));
</script>

<ul class="plain-list figures">
  <li><strong>{number(games)}</strong>{t("board.games")}</li>
  <li><strong>{percent(wins / (games || 1))}</strong>{t("board.wins")}</li>
  {#if earnsPoints}<li><strong>{number(totals.points)}</strong>{t("board.points")}</li>{/if}
</ul>
<Chart lines={[running]} {label} height={130} />
