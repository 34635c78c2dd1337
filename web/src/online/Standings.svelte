<script lang="ts">
  import { LEVELS } from "../device/statistics";
  import { t } from "../i18n.svelte";
  import type { Figures as Standing } from "../../generated/messages";
  import Figures from "./Figures.svelte";

  let { standings }: { standings: Record<string, Standing | undefined> } = $props();
</script>

<table class="reflows">
  <thead><tr><th>{t("board.ranked")}</th><Figures /></tr></thead>
  <tbody>
    {#each [...LEVELS, "total"] as level (level)}
      <tr><th scope="row">{t(`level.${level}`)}</th><Figures row={standings[level] ?? {}} /></tr>
    {/each}
  </tbody>
</table>
