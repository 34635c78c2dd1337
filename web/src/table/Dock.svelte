<!-- The bottom of the table: the player's cards, and the controls under the thumb. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  let { children, controls }: { children: Snippet; controls: Snippet } = $props();
</script>

<div class="dock">
  <div class="own">{@render children()}</div>
  <div class="controls">{@render controls()}</div>
</div>

<style>
  .dock {
    z-index: 2;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 8px;
    padding: 4px 8px max(10px, env(safe-area-inset-bottom), 2dvh);
  }
  .own {
    width: min(100%, 900px);
  }
  .controls {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    width: min(100%, 560px);
  }
  .controls :global(.button:not(.small)) {
    height: 50px;
    padding: 2px 10px;
  }
  .controls :global(.button.small) {
    flex: none;
  }
  @media (max-height: 480px) and (min-width: 560px) {
    .dock {
      grid-template-columns: minmax(0, 1fr) 290px;
      align-items: end;
    }
  }
</style>
