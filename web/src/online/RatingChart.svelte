<!-- A player's rating in one pool, and how it got there. -->
<script lang="ts">
  import type { RatingBoard } from "../../generated/messages";
  import { t } from "../i18n.svelte";
  import Chart from "../ui/Chart.svelte";
  import { poolName } from "./pools";

  let { board }: { board: RatingBoard } = $props();
  const { you, history, pool } = $derived(board);
  const first = $derived(history[0].rating - history[0].change);
</script>

{#if you}
  <div class="panel stack">
    <div class="row">
      <span class="grow">
        <strong>{poolName(pool)}</strong>
        <span class="soft">
          {t("rating.matches", { n: you.matches })} ·
          {you.rank ? t("rating.rank", { rank: you.rank }) : t("rating.provisional")}
        </span>
      </span>
      <strong class="figure">{you.rating}{you.provisional ? "?" : ""}</strong>
    </div>
    <Chart
      lines={[[first, ...history.map(({ rating }) => rating)]]}
      levels={[["", first]]}
      label={t("rating.chart")}
      height={100}
    />
  </div>
{/if}

<style>
  .grow {
    display: grid;
  }
  .figure {
    font: 600 1.7rem var(--serif);
  }
</style>
