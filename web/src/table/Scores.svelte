<script lang="ts">
  import type { TableState } from "../generated/messages";
  import { number, signed, t } from "../i18n.svelte";
  import { chairName } from "./words";

  let { table }: { table: TableState } = $props();
  const chairs = $derived(
    [...table.chairs.entries()].filter(([, who]) => !who.empty).sort((a, b) => b[1].net - a[1].net),
  );
</script>

<table>
  <thead>
    <tr>
      <th>{t("scores.player")}</th>
      {#if table.settings.stack}<th>{t("scores.chips")}</th>{/if}
      <th>{t("scores.total")}</th>
    </tr>
  </thead>
  <tbody>
    {#each chairs as [chair, who] (chair)}
      <tr>
        <th scope="row">{chairName(table, chair)}</th>
        {#if table.settings.stack}<td>{number(who.chips)}</td>{/if}
        <td class={{ good: who.net > 0, bad: who.net < 0 }}>{signed(who.net)}</td>
      </tr>
    {/each}
  </tbody>
</table>
