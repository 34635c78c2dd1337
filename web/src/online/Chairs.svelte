<!-- The chairs of a table for friends, with what its host can do about each. -->
<script lang="ts">
  import type { TableState } from "../../generated/messages";
  import { t } from "../i18n.svelte";
  import Avatar from "../table/Avatar.svelte";
  import { absenceText, chairName, isPerson } from "../table/words";
  import { confirm } from "../ui/confirm.svelte";
  import IconButton from "../ui/IconButton.svelte";
  import { concern } from "./concern.svelte";
  import type { SharedTable } from "./shared.svelte";

  let { link, table }: { link: SharedTable; table: TableState } = $props();

  async function remove(chair: number) {
    const { name, bot, away } = table.chairs[chair];
    const text = t(away ? "friends.remove-away" : "friends.remove-about");
    if (bot || (await confirm({ title: t("friends.remove", { name }), text, yes: t("friends.remove-yes") })))
      link.send({ type: "remove", chair, name });
  }

  async function handOver(chair: number) {
    const { name } = table.chairs[chair];
    const title = t("friends.hand-over", { name });
    if (await confirm({ title, text: t("friends.hand-over-about"), yes: t("friends.hand-over-yes") }))
      link.send({ type: "hand-over", chair, name });
  }
</script>

<ul class="plain-list">
  {#each table.chairs as who, chair (chair)}
    {const taken = $derived(!who.empty && (!who.left || !!table.arranged))}
    {const name = $derived(who.name || chairName(table, chair))}
    {const rating = $derived(table.arranged?.ratings[chair])}
    <li class="row">
      <span class="face">
        {#if taken}<Avatar {chair} name={who.name} bot={!!who.bot} />{/if}
      </span>
      <span class={["grow one-line typed", { soft: !taken }]}>
        {taken ? name : t("seat.empty")}
        {#if taken}
          <small class="soft">
            {#if who.bot}{t("seat.bot", { level: t(`level.${who.bot}`) })}
            {:else if who.away}{absenceText(table, chair)}
            {:else if who.program}{t("seat.is-bot")}
            {:else if who.name === table.company!.host}{t("seat.host")}{/if}
            {#if rating !== undefined}{who.bot || who.away ? "· " : ""}{rating || t("quick.guest")}{/if}
          </small>
        {/if}
      </span>
      {#if !who.empty && isPerson(who) && chair !== table.you && (table.you !== null || table.own !== null || table.host)}
        <IconButton
          icon="flag"
          label={t("safety.about", { name })}
          onclick={() => (concern.about = { code: link.code, name: who.name })}
        />
      {/if}
      {#if table.host && taken && chair !== table.you && (who.bot || who.away || !table.company!.acting)}
        {#if !who.bot && !who.program && !who.away}
          <IconButton icon="crown" label={t("friends.hand-over", { name })} onclick={() => handOver(chair)} />
        {/if}
        <IconButton icon="close" label={t("friends.remove", { name })} onclick={() => remove(chair)} />
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(220px, 1fr));
    gap: 0 20px;
  }
  li {
    min-height: 44px;
  }
  .face {
    flex: none;
    width: 34px;
    height: 34px;
    border-radius: 50%;
    background: var(--sunken);
  }
</style>
