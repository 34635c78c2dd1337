<script lang="ts">
  import { sum } from "../device/statistics";
  import type { PastGame } from "../device/storage.svelte";
  import { GAMES } from "../games";
  import { number, percent, t } from "../i18n.svelte";
  import Chart from "../ui/Chart.svelte";

  const CHARTED = 500;
  /** `games` are of one kind, newest first. */
  let { games }: { games: PastGame[] } = $props();
  const name = $derived(games[0].settings.game);
  const { unit, earnsPoints } = $derived(GAMES[name]);
  const wins = $derived(games.filter(({ won }) => won).length);
  // In units that different stakes share: points, antes or big blinds.
  const results = $derived(games.slice(0, CHARTED).map(({ result, settings }) => result / unit(settings)));
  const running = $derived(
    results.reduceRight((totals, result) => [...totals, totals.at(-1)! + result], [0]),
  );
  const label = $derived(t(`games.chart-${name}`, { games: results.length }));
</script>

<ul class="plain-list">
  <li><strong>{number(games.length)}</strong>{t("board.games")}</li>
  <li><strong>{percent(wins / games.length)}</strong>{t("board.wins")}</li>
  {#if earnsPoints}<li>
      <strong>{number(sum(games.map(({ points }) => points)))}</strong>{t("board.points")}
    </li>{/if}
</ul>
<figure>
  <Chart values={running} {label} />
  <figcaption class="soft">{label}</figcaption>
</figure>

<style>
  ul {
    display: flex;
  }
  li {
    flex: 1;
    color: var(--soft);
    font-size: 0.86rem;
    text-align: center;
  }
  strong {
    display: block;
    color: var(--ink);
    font: 600 1.7rem var(--serif);
  }
</style>
