<script lang="ts">
  import type { ListedTable, Tables } from "../generated/messages";
  import { t } from "../i18n.svelte";
  import { explain } from "../notices.svelte";
  import Failure from "../ui/Failure.svelte";
  import { api } from "./api";
  import TableRow from "./TableRow.svelte";

  const REFRESH = 2500;
  let tables = $state.raw<ListedTable[]>();
  let failure = $state("");

  async function refresh() {
    try {
      if (!document.hidden) [tables, failure] = [(await api<Tables>("tables")).tables, ""];
    } catch (error) {
      [tables, failure] = [[], explain(error)];
    }
  }

  $effect(() => {
    void refresh();
    const timer = setInterval(refresh, REFRESH);
    return () => clearInterval(timer);
  });
</script>

<h2>{t("friends.lobby")}</h2>
{#each tables ?? [] as table (table.code)}
  <TableRow {table} />
{:else}
  {#if !failure}<p class="soft">{t(tables ? "friends.lobby-empty" : "loading")}</p>{/if}
{/each}
<Failure text={failure} />
