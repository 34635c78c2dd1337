<script lang="ts">
  import type { TableState } from "../../../generated/messages";
  import { t } from "../../i18n.svelte";
  import { playerName } from "../../table/words";
  import { awardReason, awardText, stepText } from "./words";

  let { table, from = 0 }: { table: TableState; from?: number } = $props();
  const view = $derived(table.badugi!);
  const history = $derived(view.history.slice(from));
</script>

{#if !view.history.length}<p class="soft">{t("table.no-moves")}</p>{/if}
{#each new Set(history.map(({ round }) => round)) as round (round)}
  <div>
    <h3>{t(round ? `round.drawing-${round}` : "round.betting-0")}</h3>
    <ol class="plain-list">
      {#each history.filter((step) => step.round === round) as step, index (index)}
        <li class="row">
          <span class="grow one-line soft">{playerName(table, step.chair)}</span>{stepText(step)}
        </li>
      {/each}
    </ol>
  </div>
{/each}
{#each view.stage === "over" ? view.pots : [] as pot, index (index)}
  <p><strong>{awardText(table, pot)}</strong> · {awardReason(pot)}</p>
{/each}
