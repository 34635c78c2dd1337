<script lang="ts">
  import type { Tables } from "../../generated/messages";
  import { t } from "../i18n.svelte";
  import Failure from "../ui/Failure.svelte";
  import { api } from "./api";
  import { Polled } from "./polling.svelte";
  import TableRow from "./TableRow.svelte";

  const lobby = new Polled(() => api<Tables>("tables"), 2500);
  const { failure } = $derived(lobby);
  const tables = $derived(failure ? [] : lobby.value?.tables);
</script>

{#if tables?.length}
  <section class="panel stack lobby">
    <h2>{t("friends.lobby")}</h2>
    {#each tables as table (table.code)}<TableRow {table} />{/each}
  </section>
{/if}
<Failure text={failure} />
