<!-- The whole deck, to pick cards from. -->
<script lang="ts">
  import Card from "./Card.svelte";
  import { cardName, RANKS, SUITS } from "./names";
  import { t } from "../i18n.svelte";

  interface Props {
    used: string[];
    /** Lowest first. */
    ranks?: string[];
    onpick: (card: string) => void;
  }
  let { used, ranks = RANKS, onpick }: Props = $props();
</script>

<div role="group" aria-label={t("odds.deck")}>
  {#each SUITS.flatMap((suit) => ranks.map((rank) => rank + suit)) as card (card)}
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
