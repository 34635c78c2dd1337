<!-- Another player's cards, face down. -->
<script lang="ts">
  import Card from "../cards/Card.svelte";
  import { HIDDEN } from "../cards/names";
  import { travel } from "./motion";

  /** The first `kept` are already in the hand, and the rest arrive from the deck. */
  let { count, kept = 0 }: { count: number; kept?: number } = $props();
</script>

<div>
  {#each { length: count }, index (index)}
    <span
      style:rotate="{(index - (count - 1) / 2) * Math.min(7, 36 / count)}deg"
      in:travel|global={{ far: "deck", delay: index * 35, scale: 1.5, duration: index < kept ? 0 : 380 }}
    >
      <Card card={HIDDEN} />
    </span>
  {/each}
</div>

<style>
  div {
    display: flex;
    margin-bottom: -0.7em;
    padding-left: 1.5em;
  }
  span {
    width: 1.9em;
    margin-left: -1.5em;
    transform-origin: 50% 110%;
  }
</style>
