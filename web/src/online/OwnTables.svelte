<!-- The way back to tables at which this player holds a seat. -->
<script lang="ts">
  import { read } from "../device/storage.svelte";
  import type { Tables } from "../generated/messages";
  import { t } from "../i18n.svelte";
  import { session } from "./account.svelte";
  import { api, playerToken } from "./api";
  import TableRow from "./TableRow.svelte";

  const SHOWN = 3;

  async function held(signedIn: boolean) {
    if (!navigator.onLine || !(signedIn || (await read("token")))) return [];
    return (await api<Tables>("seats", "POST", { token: await playerToken() })).tables.slice(0, SHOWN);
  }
</script>

{#await held(!!session.account).catch(() => []) then tables}
  {#if tables.length}
    <section class="panel stack" aria-labelledby="own-tables">
      <h3 id="own-tables">{t("friends.own", { n: tables.length })}</h3>
      {#each tables as table (table.code)}<TableRow {table} own />{/each}
    </section>
  {/if}
{/await}

<style>
  section {
    gap: 8px;
    border-color: var(--accent);
  }
</style>
