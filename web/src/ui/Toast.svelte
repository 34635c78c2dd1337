<script lang="ts">
  import { notice } from "../notices.svelte";

  // As a popover it shows above an open dialog too.
  const raise = (element: HTMLElement) => element.showPopover?.();
</script>

<div class="unseen" role="status">{notice.text}</div>
{#key notice.text}
  {#if notice.text}<p class="toast" popover="manual" aria-hidden="true" {@attach raise}>{notice.text}</p>{/if}
{/key}

<style>
  p {
    position: fixed;
    inset: calc(4px + env(safe-area-inset-top)) 0 auto;
    width: fit-content;
    max-width: min(92vw, 480px);
    margin: 0 auto;
    padding: 10px 16px;
    border: 0;
    border-radius: 14px;
    background: #fffdf7;
    color: #1d2622;
    box-shadow: 0 6px 24px #0006;
    font-size: 0.92rem;
    font-weight: 550;
    text-align: center;
    pointer-events: none;
  }
</style>
