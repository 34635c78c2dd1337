<!-- Why a game against bots has stopped, and the ways on. -->
<script lang="ts">
  import { goOnInMemory } from "../device/storage.svelte";
  import { t, type Values } from "../i18n.svelte";
  import { go } from "../route.svelte";
  import Sheet from "../ui/Sheet.svelte";

  let { code, values, onretry }: { code: string; values?: Values; onretry: () => void } = $props();
  const exportAll = () => import("../device/backup").then((backup) => backup.exportAll());
</script>

<Sheet title={t("problem.title")} onclose={() => go("")}>
  <p role="alert">{t(code, values)}</p>
  {#if code === "table.outdated"}
    <button class="button primary" onclick={() => location.reload()}>{t("reload")}</button>
  {:else}
    <button class="button primary" onclick={onretry}>
      {t(code === "problem.other-tab" ? "problem.continue-here" : "retry")}
    </button>
  {/if}
  {#if code.startsWith("problem.storage")}
    <button class="button" onclick={() => goOnInMemory().then(onretry)}>{t("problem.without-saving")}</button>
    <button class="button" onclick={exportAll}>{t("data.export")}</button>
  {/if}
</Sheet>
