<!-- What a player can do once a deal is over. -->
<script lang="ts">
  import type { TableState } from "../../generated/messages";
  import { t } from "../i18n.svelte";
  import { arming } from "../ui/taps";
  import type { Link } from "./link";

  let { link, table }: { link: Link; table: TableState } = $props();
  const you = $derived(table.you === null ? null : table.chairs[table.you]);
  const mustRebuy = $derived(you?.broke && you.can_rebuy);
  const isOut = $derived(table.phase === "between" && table.own !== null && table.standings[table.own].out);
  const again = $derived(
    link.nextLabel ?? (table.phase === "finished" ? "table.rematch" : `${table.settings.game}.again`),
  );
  // Long enough for the result to have come into sight.
  const READY = 900;
  const focusMain = (row: HTMLElement) =>
    document.querySelector("dialog[open]") ??
    row.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
  const kind = $derived(`${mustRebuy} ${table.company?.too_few}`);
</script>

{#snippet main(text: string, onclick?: () => unknown)}
  <button class="button primary grow" aria-disabled={!onclick} {onclick}>{text}</button>
{/snippet}

{#key kind}
  <div class="row" {@attach arming(READY, focusMain)}>
    <button class="button" onclick={() => link.leave()}>{t("table.leave")}</button>
    {#if link.finished}<a class="button" href="#/review/{link.finished}">{t("review.open")}</a>{/if}
    {#if you?.short && !mustRebuy}
      <button class="button" onclick={() => link.rebuy?.()}>{t("table.top-up")}</button>
    {/if}
    {#if mustRebuy}
      {@render main(t("table.rebuy", { chips: table.settings.stack }), () => link.rebuy?.())}
    {:else if table.company?.too_few}
      {#if table.host && table.company.can_fill}
        {@render main(t("friends.fill"), () => link.send?.({ type: "fill" }))}
      {:else}
        {@render main(t("table.waiting-players"))}
      {/if}
    {:else if table.arranged && link.nextLabel}
      {@render main(t(again), () => link.next())}
    {:else if you && !isOut}
      {@render main(t(you.ready ? "table.waiting-others" : again), you.ready ? undefined : () => link.next())}
    {:else if table.host}
      {@render main(t(again), () => link.send?.({ type: "start" }))}
    {/if}
  </div>
{/key}
