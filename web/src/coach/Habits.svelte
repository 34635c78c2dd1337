<!-- The costliest habits, each leading to its deals and its drills. -->
<script lang="ts">
  import type { GameName, Habit } from "../../generated/messages";
  import { signed, t } from "../i18n.svelte";

  let { habits, ids, source, game }: { habits: Habit[]; ids: string[]; source: string; game: GameName } =
    $props();
  const lost = (cost: number) => t(`skill.amount-${game}`, { amount: signed(-Number(cost.toPrecision(3))) });
</script>

<h2>{t("skill.habits")}</h2>
{#each habits as { habit, times, cost, examples } (habit)}
  <details class="panel habit">
    <summary>
      <strong>{t(habit)}</strong>
      <span class="soft">{t("skill.times", { n: times })} · {lost(cost)}</span>
    </summary>
    <div class="row wrap">
      <a class="button primary whole" href="#/drill/{source}/{habit}">{t("drill.habit")}</a>
      {#each examples as { deal, index, cost }, number (number)}
        <a class="button small grow" href="#/review/{encodeURIComponent(ids[deal])}/{index}">
          {t("skill.example", { deal: deal + 1, cost: lost(cost) })}
        </a>
      {/each}
    </div>
  </details>
{:else}
  <p class="soft">{t("skill.no-habits")}</p>
{/each}

<style>
  details {
    padding: 4px 14px;
  }
  h2 {
    margin-top: 12px;
  }
  summary span {
    display: block;
  }
  .whole {
    width: 100%;
  }
  .grow {
    flex-basis: 40%;
  }
  .row {
    padding-bottom: 10px;
  }
</style>
