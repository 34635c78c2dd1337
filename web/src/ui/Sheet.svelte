<!-- A dialog: it rises from the bottom on a phone, and is centred on a larger screen. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../i18n.svelte";
  import { closeOnBack } from "./back";
  import IconButton from "./IconButton.svelte";
  import { isEcho } from "./taps";

  let { title, onclose, children }: { title: string; onclose: () => void; children: Snippet } = $props();
  let dialog: HTMLDialogElement;

  function open(element: HTMLDialogElement) {
    // Out of the cloth, so that it takes the theme's colours.
    document.body.append(element);
    element.showModal();
    const forget = closeOnBack(() => element.close());
    return () => (forget(), element.remove());
  }
</script>

<div hidden>
  <dialog
    bind:this={dialog}
    {@attach open}
    aria-label={title}
    {onclose}
    onclick={({ target }) => target === dialog && !isEcho() && dialog.close()}
  >
    <div class="row head">
      <h2 class="grow">{title}</h2>
      <IconButton icon="close" label={t("close")} onclick={() => dialog.close()} />
    </div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="stack body scrolls" tabindex="0">{@render children()}</div>
  </dialog>
</div>

<style>
  dialog[open] {
    display: flex;
    flex-direction: column;
    width: min(100%, 33.75rem);
    max-width: none;
    max-height: 90dvh;
    padding: 0;
    border: 0;
    border-radius: 22px;
    background: var(--paper);
    color: var(--ink);
    box-shadow: 0 20px 60px #0007;
    animation: rise 0.22s var(--ease);
  }
  dialog::backdrop {
    background: #04100c99;
  }
  .head {
    padding: 10px 10px 4px 20px;
  }
  h2 {
    overflow-wrap: anywhere;
  }
  .body {
    padding: 6px 20px max(20px, env(safe-area-inset-bottom));
    --behind: var(--paper);
    grid-auto-rows: max-content;
    outline-offset: -4px;
  }
  @media (max-width: 560px) {
    dialog[open] {
      margin-bottom: 0;
      border-radius: 22px 22px 0 0;
    }
  }
  @keyframes rise {
    from {
      translate: 0 40px;
    }
  }
</style>
