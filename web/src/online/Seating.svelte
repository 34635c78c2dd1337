<!-- Who is at a table for friends, how to invite more, and the host's buttons. -->
<script lang="ts">
  import InviteMembers from "../clubs/InviteMembers.svelte";
  import type { TableState } from "../../generated/messages";
  import { duration, list, t } from "../i18n.svelte";
  import { isSlow } from "../table/slow";
  import { confirm } from "../ui/confirm.svelte";
  import Toggle from "../ui/Toggle.svelte";
  import Chairs from "./Chairs.svelte";
  import Invite from "./Invite.svelte";
  import Met from "./Met.svelte";
  import NotifyToggle from "./NotifyToggle.svelte";
  import type { SharedTable } from "./shared.svelte";

  let { link, table, onstart }: { link: SharedTable; table: TableState; onstart: () => void } = $props();
  const company = $derived(table.company!);
  const canStand = $derived(
    table.host && !company.acting && table.you !== null && ["waiting", "finished"].includes(table.phase),
  );

  async function close() {
    const question = { title: t("friends.close"), text: t("friends.close-about"), yes: t("friends.close") };
    if (await confirm(question)) link.send({ type: "close" });
  }
</script>

{#if !table.arranged && !link.club}<Invite
    code={link.code}
    path="t/{link.code}"
    label={t("friends.code")}
  />{/if}
<Chairs {link} {table} />
{#if !table.arranged && link.club}<InviteMembers club={link.club.code} code={link.code} {table} />{/if}
{#if isSlow(table.settings)}
  <p class="soft">
    {t("slow.a-move", { time: duration(table.settings.clock) })}{table.phase === "waiting"
      ? ` · ${t("slow.starts")}`
      : ""}
  </p>
  <NotifyToggle />
{/if}
<Met code={link.code} {table} onlyGone />
{#if company.waiting.length}<p class="soft">{t("friends.queue", { names: list(company.waiting) })}</p>{/if}
{#if table.host}
  {#if company.acting}<p class="soft">{t("friends.acting")}</p>{/if}
  {#if company.too_few}<p class="soft" role="status">{t("friends.too-few")}</p>{/if}
  <div class="fields" style:--least="7rem">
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
        onclick={() => link.send({ type: "start" }) && !company.too_few && onstart()}
      >
        {t("friends.start")}
      </button>
    {/if}
  </div>
  <Toggle
    label={t("friends.lock")}
    bind:checked={() => company.locked, (locked) => link.send({ type: "lock", locked })}
  />
{:else if table.phase === "waiting" && !table.arranged}
  <p class="soft" role="status">{t("friends.waiting", { name: company.host })}</p>
{/if}
{#if table.you !== null || table.host}
  <div class="row wrap ways-out">
    {#if canStand}<button class="button" onclick={() => link.send({ type: "stand" })}>
        {t("friends.stand")}
      </button>{/if}
    <button class="button" onclick={() => link.leave()}>{t("friends.leave")}</button>
    {#if table.host && !company.acting}<button class="button bad" onclick={close}>
        {t("friends.close")}
      </button>{/if}
  </div>
{/if}

<style>
  .ways-out .button {
    flex: 1 1 auto;
    font-size: 0.9rem;
  }
</style>
