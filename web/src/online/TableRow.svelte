<!-- A table from outside: what it plays, who is there, and the way in. -->
<script lang="ts">
  import { lengthText, variant } from "../games";
  import type { ListedTable } from "../../generated/messages";
  import { duration, list, t } from "../i18n.svelte";
  import { isSlow } from "../table/slow";

  /** `own` is a table at which the reader holds a seat. */
  let { table, own = false }: { table: ListedTable; own?: boolean } = $props();
  const { code, settings, names, away, bots, host, admission, slow } = $derived(table);
  const KINDS = { quick: "quick.title", daily: "tile.daily", event: "tile.events" };
  const canJoin = $derived(admission === "open" || admission === "next-deal");
  const yourTurn = $derived(slow?.seconds != null);
  const people = $derived([
    ...names,
    ...(own ? away : away.map((name) => t("friends.is-away", { name }))),
    ...(bots ? [t("friends.bots", { n: bots })] : []),
  ]);
</script>

<div class="row listed" data-code={code}>
  <div class="grow">
    <strong>{t(`game.${settings.game}`)} · {variant(settings)}{lengthText(settings)}</strong>
    <p class="soft">{people.length ? list(people) : t("friends.hosted-by", { name: host })}</p>
    {#if yourTurn}<p class="turn">{t("slow.your-turn", { time: duration(slow!.seconds!) })}</p>{/if}
    {#if slow?.deals || slow?.moves}
      <p class="soft">{t(slow.deals ? "slow.new-deal" : "slow.new-moves", { n: slow.moves })}</p>
    {/if}
    <p class="soft">
      {#if isSlow(settings)}{t("slow.a-move", { time: duration(settings.clock) })} ·{/if}
      {own
        ? table.kind
          ? t(KINDS[table.kind])
          : code
        : `${t("friends.seats", { n: settings.seats })} · ${t(`admission.${admission}`)}`}
    </p>
  </div>
  <a class={["button", { primary: own ? yourTurn : canJoin }]} href="#/t/{code}">
    {t(yourTurn ? "slow.play" : own ? "friends.return" : canJoin ? "friends.join" : "friends.watch")}
  </a>
</div>

<style>
  .turn {
    color: var(--link);
    font-size: 0.86rem;
    font-weight: 600;
  }
</style>
