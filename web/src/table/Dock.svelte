<!-- The bottom of the table: the player's cards, and the controls under the thumb. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  /** `tools` lie above the cards, or beside the controls on a phone that is on its side. */
  let { children, controls, tools }: { children: Snippet; controls: Snippet; tools?: Snippet } = $props();
</script>

<div class={["dock", { wide: tools }]}>
  {#if tools}<div class="tools">{@render tools()}</div>{/if}
  <div class="own">{@render children()}</div>
  <div class="controls">{@render controls()}</div>
</div>

<style>
  .dock {
    z-index: 2;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 6px 8px;
    padding: 4px 8px max(10px, env(safe-area-inset-bottom), 2dvh);
  }
  .tools {
    max-width: 100%;
    margin-bottom: -6px;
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
    min-height: 50px;
    padding: 2px 10px;
  }
  .controls :global(.button.small) {
    flex: none;
  }
  @media (max-height: 480px) and (min-width: 560px) {
    .dock {
      grid-template-columns: minmax(0, 1fr) min(45%, 340px);
      align-items: end;
      padding-top: 0;
      padding-bottom: max(6px, env(safe-area-inset-bottom));
    }
    .wide {
      grid-template-columns: minmax(0, 1fr) min(56%, 400px);
    }
    .wide .own {
      grid-area: 1 / 1 / 2 / 3;
    }
    .tools {
      margin: 0;
    }
  }
</style>
