<!-- A Badugi seat: cards, bet, button and blinds, draw counts and last action. -->
<script lang="ts">
  import Card from "../../cards/Card.svelte";
  import type { TableState } from "../../../generated/messages";
  import { money, t } from "../../i18n.svelte";
  import Backs from "../../table/Backs.svelte";
  import { timed, travel } from "../../table/motion";
  import Seat from "../../table/Seat.svelte";
  import Chips from "./Chips.svelte";
  import { handName } from "./words";
  import { cardName, HIDDEN } from "../../cards/names";
  import Icon from "../../ui/Icon.svelte";

  let { table, chair }: { table: TableState; chair: number } = $props();
  const view = $derived(table.badugi!);
  const who = $derived(table.chairs[chair]);
  const seat = $derived(who.dealt ? view.seats[chair] : null);
  const out = $derived(!seat || seat.folded || seat.mucked);
  const peeked = $derived(table.faces?.[chair].includes(HIDDEN) ? undefined : table.faces?.[chair]);
  const cards = $derived(seat?.shown?.cards ?? peeked);
  // Cards that lie face up leave no room for a bet beside them.
  const isFaceUp = $derived(!!cards && !out && chair !== table.you);
  const bet = $derived(view.stage === "over" ? 0 : seat?.bet);
  const last = $derived(view.history.findLast((step) => step.chair === chair));
  // Hands that an all-in turns over at once are still shown one by one.
  const delay = $derived(last?.action === "show" ? 0 : timed(400 * (seat?.shows ?? 0)));
  const status = $derived.by(() => {
    if (!seat) return t(who.broke ? "seat.out" : who.waits ? "seat.waits" : "seat.next-hand");
    if (out) return t(seat.folded ? "did.fold" : "did.muck");
    if (seat.all_in && view.stage !== "over") return t("size.all-in");
    const isFresh = last?.round === view.round && view.stage === "betting";
    return isFresh && ["check", "call", "bet", "raise"].includes(last!.action)
      ? t(`did.${last!.action}`)
      : "";
  });
</script>

{#snippet marked(mark: string)}
  <span
    class={["mark", { dealer: mark === "button" }]}
    role="img"
    aria-label={t(`mark.${mark}`)}
    title={t(`mark.${mark}`)}
  >
    {t(`mark.${mark}-short`)}
  </span>
{/snippet}

{#snippet chips()}
  {#each bet ? [bet] : [] as amount (amount)}
    <div
      class="bet"
      in:travel={{ far: `chair ${chair}` }}
      out:travel={{ far: "pot", duration: seat?.bet ? 0 : 380 }}
    >
      <Chips {amount} />
    </div>
  {/each}
{/snippet}

<Seat
  {table}
  {chair}
  {out}
  figure={money(seat && view.stage !== "over" ? seat.stack : who.chips)}
  won={who.dealt && view.pots.some((pot) => pot.shares.length && pot.chairs.includes(chair))}
>
  {#snippet above()}
    {#if chair !== table.you && !out}
      <div out:travel={{ far: "deck" }}>
        {#if cards}
          <div
            class="shown"
            role="img"
            aria-label={cards.map(cardName).join(", ")}
            title={seat?.shown && handName(seat.shown.playing)}
          >
            {#each cards as card (card)}
              <span style:animation-delay="{delay}ms">
                <Card {card} plain dim={!!seat?.shown && !seat.shown.playing.includes(card)} />
              </span>
            {/each}
          </div>
        {:else}
          <div class="hidden">
            {#key seat!.draws.length}
              {const drawn = $derived(seat!.draws.at(-1) ?? 4)}
              <Backs count={4} kept={4 - drawn} />
            {/key}
          </div>
        {/if}
      </div>
    {/if}
    {#if !isFaceUp}{@render chips()}{/if}
  {/snippet}
  {#snippet badge()}{#if seat?.marks.includes("button")}{@render marked("button")}{/if}{/snippet}
  {#snippet below()}
    {#each seat?.marks ?? [] as mark (mark)}
      {#if mark !== "button" && !view.round && !seat?.draws.length}
        {@render marked(mark)}
      {/if}
    {/each}
    {#if seat?.draws.length && !out}
      <span
        class="draws"
        role="img"
        aria-label={t("badugi.draws", { counts: seat.draws.join(", ") })}
        title={t("badugi.draws", { counts: seat.draws.join(", ") })}
      >
        <Icon name="swap" size={11} />
        {#each seat.draws as count, index (index)}<b class={{ pat: !count }}>
            {count || t("badugi.pat-short")}
          </b>{/each}
      </span>
    {/if}
    {#if isFaceUp && bet}{@render chips()}
    {:else if status}<span class={["tag", { warning: seat?.all_in && !out }]}>{status}</span>{/if}
  {/snippet}
</Seat>

<style>
  .shown {
    display: flex;
    gap: 1px;
  }
  .shown span {
    width: 1.85em;
    animation: turn-over 0.3s backwards;
  }
  .hidden {
    padding: 0 0.4em;
  }
  .bet {
    z-index: 1;
  }
  .mark,
  b {
    display: inline-grid;
    flex: none;
    place-items: center;
    height: 1.45em;
    font-size: max(11px, 0.88em);
    font-weight: 700;
  }
  .mark {
    min-width: 1.5em;
    padding: 0 0.3em;
    border-radius: 1em;
    background: #24487a;
    white-space: nowrap;
  }
  .dealer {
    background: #fff;
    color: #1b2230;
  }
  .draws {
    display: flex;
    align-items: center;
    gap: 1px;
  }
  b {
    min-width: 0.9em;
    border-radius: 2px;
    background: #dcebe4;
    color: #1b2230;
  }
  .pat {
    background: var(--accent);
  }
  @keyframes turn-over {
    from {
      scale: 0 1;
    }
  }
</style>
