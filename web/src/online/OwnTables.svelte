<script lang="ts">
  import type { Tables } from "../../generated/messages";
  import { t } from "../i18n.svelte";
  import { asPlayer } from "./api";
  import TableRow from "./TableRow.svelte";
</script>

{#await asPlayer<Tables>("seats").catch(() => null) then own}
  {#if own?.tables.length}
    <section class="panel stack">
      <h2>{t("friends.yours")}</h2>
      {#each own.tables as table (table.code)}<TableRow {table} own />{/each}
    </section>
  {/if}
{/await}
