<!-- Who is at a table for friends, how to invite more, and the host's buttons. -->
<script lang="ts">
  import type { TableState } from "../generated/messages";
  import { list, t } from "../i18n.svelte";
  import { linkTo } from "../route.svelte";
  import { confirm } from "../ui/confirm.svelte";
  import CopyLink from "../ui/CopyLink.svelte";
  import Toggle from "../ui/Toggle.svelte";
  import Chairs from "./Chairs.svelte";
  import type { SharedTable } from "./shared.svelte";

  let { link, table }: { link: SharedTable; table: TableState } = $props();
  const company = $derived(table.company!);
  const address = $derived(linkTo(`t/${link.code}`));
  const isLocal = ["localhost", "127.0.0.1"].includes(location.hostname);
  const canStand = $derived(
    table.host && table.you !== null && ["waiting", "finished"].includes(table.phase),
  );

  async function close() {
    const question = { title: t("friends.close"), text: t("friends.close-about"), yes: t("friends.close") };
    if (await confirm(question)) link.send({ type: "close" });
  }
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
<Chairs {link} {table} />
{#if company.waiting.length}<p class="soft">{t("friends.queue", { names: list(company.waiting) })}</p>{/if}
{#if table.host}
  {#if company.too_few}<p class="soft" role="status">{t("friends.too-few")}</p>{/if}
  <div class="row">
    {#if company.can_fill}
      <button
        class={["button grow", { primary: company.too_few }]}
        onclick={() => link.send({ type: "fill" })}
      >
        {t("friends.fill")}
      </button>
    {/if}
    {#if table.phase !== "playing"}
      <button
        class="button primary grow"
        aria-disabled={company.too_few}
        onclick={() => link.send({ type: "start" })}
      >
        {t("friends.start")}
      </button>
    {/if}
  </div>
  <Toggle
    label={t("friends.lock")}
    bind:checked={() => company.locked, (locked) => link.send({ type: "lock", locked })}
  />
{:else if table.phase === "waiting"}
  <p class="soft" role="status">{t("friends.waiting", { name: company.host })}</p>
{/if}
{#if table.you !== null || table.host}
  <div class="row wrap ways-out">
    {#if canStand}<button class="button" onclick={() => link.send({ type: "stand" })}>
        {t("friends.stand")}
      </button>{/if}
    <button class="button" onclick={() => link.leave()}>{t("friends.leave")}</button>
    {#if table.host}<button class="button bad" onclick={close}>{t("friends.close")}</button>{/if}
  </div>
{/if}

<style>
  .code {
    font-size: 1.8rem;
    font-weight: 700;
    letter-spacing: 0.08em;
  }
  img {
    border-radius: 10px;
  }
  .ways-out .button {
    flex: 1 1 auto;
    font-size: 0.9rem;
  }
</style>
