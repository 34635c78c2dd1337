<!-- The whole deck, to pick cards from. -->
<script lang="ts">
  import Card from "./Card.svelte";
  import { cardName, RANKS, SUITS } from "./names";
  import { t } from "../i18n.svelte";

  let { used, onpick }: { used: string[]; onpick: (card: string) => void } = $props();
</script>

<div role="group" aria-label={t("odds.deck")}>
  {#each SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit)) as card (card)}
    <button
      data-pick={card}
      aria-label={cardName(card)}
      aria-pressed={used.includes(card)}
      onclick={() => onpick(card)}
    >
      <Card {card} plain />
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(13, minmax(0, 40px));
    justify-content: center;
    gap: 0 2px;
  }
  button {
    min-height: var(--touch);
  }
  [aria-pressed="true"] {
    opacity: 0.25;
  }
</style>
