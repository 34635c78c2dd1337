<script lang="ts">
  import Cards from "../../cards/Cards.svelte";
  import { ask } from "../../device/ask";
  import type { Requests, TableState } from "../../../generated/messages";
  import { percent, rankText, t } from "../../i18n.svelte";
  import { explain } from "../../notices.svelte";
  import { playerName } from "../../table/words";
  import Failure from "../../ui/Failure.svelte";

  let { table, at }: { table: TableState; at: Requests["spot"] } = $props();
  // The seat that is looked from has the first chair.
  const nameOf = (seat: number) =>
    playerName(table, (seat - at.seat + table.chairs.length) % table.chairs.length);
</script>

{#snippet heading(title: string, names: string[])}
  <thead>
    <tr>
      <th>{title}</th>
      {#each names as name, index (index)}<th>{name}</th>{/each}
    </tr>
  </thead>
{/snippet}

{#snippet cells(chances: number[])}
  {#each chances as chance, index (index)}<td style:--share={percent(chance)}>{percent(chance)}</td>{/each}
{/snippet}

{#await ask("bigtwo-holdings", at)}
  <p class="soft" role="status">{t("loading")}</p>
{:then { seats, plays, cards, pairs }}
  {const names = $derived(seats.map(nameOf))}
  {#if plays.length}
    <table>
      {@render heading(t("holdings.plays"), [...names, t("holdings.anyone")])}
      <tbody>
        {#each plays as { move, chances, anyone } (move)}
          <tr><th scope="row"><Cards cards={move} /></th>{@render cells([...chances, anyone])}</tr>
        {/each}
      </tbody>
    </table>
  {/if}
  {#if cards.length}
    <table>
      {@render heading(t("holdings.cards"), names)}
      <tbody>
        {#each cards as { card, chances } (card)}
          <tr><th scope="row"><Cards cards={card} /></th>{@render cells(chances)}</tr>
        {/each}
      </tbody>
    </table>
  {:else}<p>{t("holdings.no-cards")}</p>{/if}
  {#if pairs.length}
    <table>
      {@render heading(t("holdings.pairs"), names)}
      <tbody>
        {#each pairs as { rank, chances } (rank)}
          <tr><th scope="row">{rankText(rank)} {rankText(rank)}</th>{@render cells(chances)}</tr>
        {/each}
      </tbody>
    </table>
  {:else}<p>{t("holdings.no-pairs")}</p>{/if}
  <p class="soft">{t("holdings.about")}</p>
{:catch error}<Failure text={explain(error)} />{/await}

<style>
  table {
    table-layout: fixed;
    font-size: 0.9rem;
  }
  th,
  td {
    padding: 4px;
    text-align: center;
  }
  th {
    overflow-wrap: anywhere;
  }
  th:first-child {
    width: 30%;
    font-weight: 600;
    text-align: left;
  }
  td {
    background: color-mix(in srgb, var(--accent) calc(0.4 * var(--share)), #0000);
  }
</style>
