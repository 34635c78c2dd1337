<script lang="ts">
  import Cards from "../../cards/Cards.svelte";
  import type { TableState } from "../../../generated/messages";
  import { t } from "../../i18n.svelte";
  import { playerName } from "../../table/words";

  let { table, from = 0 }: { table: TableState; from?: number } = $props();
  const history = $derived(table.bigtwo!.history);
</script>

{#if !history.length}<p class="soft">{t("table.no-moves")}</p>{/if}
<ol class="plain-list">
  {#each [...history.entries()].slice(from) as [index, step] (index)}
    <li>
      {#if step.leads}
        <h3>
          {t("bigtwo.trick", { number: history.slice(0, index + 1).filter(({ leads }) => leads).length })}
        </h3>
      {/if}
      <div class="row">
        <span class="grow one-line">{playerName(table, step.chair)}</span>
        {#if step.set}<Cards cards={step.set.cards} />{:else}<span class="soft">{t("bigtwo.pass")}</span>{/if}
      </div>
    </li>
  {/each}
</ol>

<style>
  li {
    padding: 2px 0;
  }
  h3 {
    margin-top: 10px;
  }
</style>
