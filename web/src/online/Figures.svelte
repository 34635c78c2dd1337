<!-- The figure columns of a table of standings: their headings, or one row's. -->
<script lang="ts">
  import { number, t } from "../i18n.svelte";
  import type { Figures as Standing } from "../../generated/messages";

  let { row }: { row?: Partial<Standing> } = $props();
</script>

{#each ["best", "wins", "games", "points"] as const as figure (figure)}
  {#if row}<td>{row[figure] ? number(row[figure]) : "–"}</td>{:else}<th>{t(`board.${figure}`)}</th>{/if}
{/each}
