<!-- What a player can do once a deal is over. -->
<script lang="ts">
  import type { TableState } from "../../generated/messages";
  import { list, t } from "../i18n.svelte";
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
  const awaited = $derived(table.company?.awaited ?? []);
  const absent = $derived(
    table.chairs.filter((it) => it.away && awaited.includes(it.name)).map(({ name }) => name),
  );
  // Only a host deals without someone, and only once everyone who is here has asked.
  const canForce = $derived(table.host && absent.length > 0 && absent.length === awaited.length);
  const names = (all: string[]) =>
    list(all.length > 2 ? [all[0], t("table.n-others", { n: all.length - 1 })] : all);
  const kind = $derived(`${mustRebuy} ${table.company?.too_few} ${canForce}`);
</script>

{#snippet main(text: string, onclick?: () => unknown)}
  <button class={["button primary grow", { long: text.length > 24 }]} aria-disabled={!onclick} {onclick}>
    {text}
  </button>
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
    {:else if canForce}
      {@render main(t("table.start-without", { name: names(absent) }), () => link.send?.({ type: "start" }))}
    {:else if you?.ready && !isOut}
      {@render main(
        awaited.length ? t("table.waiting-for", { name: names(awaited) }) : t("arranged.starting"),
      )}
    {:else if you && !isOut}
      {@render main(t(again), () => link.next())}
    {:else if table.host}
      {@render main(t(again), () => link.send?.({ type: "start" }))}
    {/if}
  </div>
{/key}

<style>
  .long {
    font-size: 0.78em;
    overflow-wrap: anywhere;
  }
</style>
