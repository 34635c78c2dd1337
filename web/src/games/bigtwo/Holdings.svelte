<script lang="ts">
  import Cards from "../../cards/Cards.svelte";
  import Chances from "../../coach/Chances.svelte";
  import { ask } from "../../device/ask";
  import type { Requests } from "../../../generated/messages";
  import { rankText, t } from "../../i18n.svelte";
  import { explain } from "../../notices.svelte";
  import Failure from "../../ui/Failure.svelte";

  let { at, nameOf }: { at: Requests["spot"]; nameOf: (seat: number) => string } = $props();
</script>

{#await ask("bigtwo-holdings", at)}
  <p class="soft" role="status">{t("loading")}</p>
{:then { seats, plays, cards, pairs }}
  {const names = $derived(seats.map(nameOf))}
  {#if plays.length}
    {const rows = $derived(plays.map((it) => ({ ...it, chances: [...it.chances, it.anyone] })))}
    <Chances title={t("holdings.plays")} names={[...names, t("holdings.anyone")]} {rows}>
      {#snippet label({ move })}<Cards cards={move} />{/snippet}
    </Chances>
  {/if}
  {#if cards.length}
    <Chances title={t("holdings.cards")} {names} rows={cards}>
      {#snippet label({ card })}<Cards cards={card} />{/snippet}
    </Chances>
  {:else}<p>{t("holdings.no-cards")}</p>{/if}
  {#if pairs.length}
    <Chances title={t("holdings.pairs")} {names} rows={pairs}>
      {#snippet label({ rank })}{rankText(rank)} {rankText(rank)}{/snippet}
    </Chances>
  {:else}<p>{t("holdings.no-pairs")}</p>{/if}
  <p class="soft">{t("holdings.about")}</p>
{:catch error}<Failure text={explain(error)} />{/await}
