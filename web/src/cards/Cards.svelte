<!-- A few cards side by side, to be read and not touched. -->
<script lang="ts">
  import Card from "./Card.svelte";
  import { cardName } from "./names";

  let { cards, size = 24, only }: { cards: string[] | string; size?: number; only?: string[] } = $props();
  const all = $derived(typeof cards === "string" ? cards.split(" ") : cards);
</script>

<span role="img" aria-label={all.map(cardName).join(", ")} style:--size="{size}px">
  {#each all as card, index (index)}
    <span><Card {card} plain={size < 48} dim={only && !only.includes(card)} /></span>
  {/each}
</span>

<style>
  [role="img"] {
    display: inline-flex;
    flex-wrap: wrap;
    gap: 2px;
    vertical-align: middle;
  }
  span span {
    width: var(--size);
  }
</style>
