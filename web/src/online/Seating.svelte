<!-- Who is at a shared table, how to invite more, and the host's buttons. -->
<script lang="ts">
  import type { TableState } from "../generated/messages";
  import { t } from "../i18n.svelte";
  import { linkTo } from "../route.svelte";
  import Avatar from "../table/Avatar.svelte";
  import { chairName } from "../table/words";
  import CopyLink from "../ui/CopyLink.svelte";
  import type { SharedTable } from "./shared.svelte";

  let { link, table }: { link: SharedTable; table: TableState } = $props();
  const address = $derived(linkTo(`t/${link.code}`));
  const isLocal = ["localhost", "127.0.0.1"].includes(location.hostname);
</script>

<div class="row">
  <div class="grow">
    <p class="soft">{t("friends.code")}</p>
    <p class="code">{link.code.toUpperCase()}</p>
    <p class="soft">{t(isLocal ? "friends.local" : "friends.invite")}</p>
  </div>
  <img src="api/qr?link={encodeURIComponent(address)}" alt={t("friends.qr")} width="124" height="124" />
</div>
<CopyLink link={address} />
<ul class="plain-list">
  {#each table.chairs as who, chair (chair)}
    <li class="row">
      <span class="face">
        {#if !who.empty}<Avatar {chair} name={who.name} bot={!!who.bot} />{/if}
      </span>
      <span class={["grow one-line", { soft: who.empty || who.away }]}>
        {who.empty ? t("seat.empty") : who.name || chairName(table, chair)}
      </span>
    </li>
  {/each}
</ul>
{#if table.host}
  <div class="row">
    {#if table.chairs.some(({ empty }) => empty)}
      <button class="button grow" onclick={() => link.send({ type: "fill" })}>{t("friends.fill")}</button>
    {/if}
    {#if table.phase !== "playing"}
      <button class="button primary grow" onclick={() => link.send({ type: "start" })}>
        {t("friends.start")}
      </button>
    {/if}
  </div>
{:else if table.phase === "waiting"}
  <p class="soft" role="status">{t("friends.waiting")}</p>
{/if}
{#if table.you !== null}<button class="button" onclick={() => link.leave()}>{t("friends.leave")}</button>{/if}

<style>
  .code {
    font-size: 1.8rem;
    font-weight: 700;
    letter-spacing: 0.08em;
  }
  img {
    border-radius: 10px;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 8px;
  }
  .face {
    width: 34px;
    height: 34px;
    border-radius: 50%;
    background: var(--sunken);
  }
</style>
