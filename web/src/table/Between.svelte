<!-- What a player can do once a deal is over. -->
<script lang="ts">
  import type { TableState } from "../generated/messages";
  import { t } from "../i18n.svelte";
  import type { Link } from "./link";

  let { link, table }: { link: Link; table: TableState } = $props();
  const you = $derived(table.you === null ? null : table.chairs[table.you]);
  const mustRebuy = $derived(you?.broke && you.can_rebuy);
  const again = $derived(
    link.nextLabel ?? (table.phase === "finished" ? "table.rematch" : `${table.settings.game}.again`),
  );
  const takeFocus = (button: HTMLElement) => button.focus({ preventScroll: true });
</script>

<div class="row">
  <button class="button" onclick={() => link.leave()}>{t("table.leave")}</button>
  {#if link.finished}<a class="button" href="#/review/{link.finished}">{t("review.open")}</a>{/if}
  {#if you?.can_rebuy && !mustRebuy && you.chips < table.settings.stack / 2}
    <button class="button" onclick={() => link.rebuy?.()}>{t("table.top-up")}</button>
  {/if}
  {#if mustRebuy}
    <button class="button primary grow" onclick={() => link.rebuy?.()} {@attach takeFocus}>
      {t("table.rebuy", { chips: table.settings.stack })}
    </button>
  {:else if you}
    <button
      class="button primary grow"
      aria-disabled={you.ready}
      onclick={() => you.ready || link.next()}
      {@attach takeFocus}
    >
      {t(you.ready ? "table.waiting-others" : again)}
    </button>
  {/if}
</div>
