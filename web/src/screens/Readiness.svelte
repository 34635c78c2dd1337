<!-- How far the app is from working with no network, and what would keep it safe. -->
<script lang="ts">
  import { preferences } from "../device/preferences.svelte";
  import { storage } from "../device/storage.svelte";
  import { keepOffline, update } from "../device/updates.svelte";
  import { python, startPython } from "../device/worker.svelte";
  import { t } from "../i18n.svelte";
  import Icon from "../ui/Icon.svelte";

  const isIPhone = "standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints > 0;
  const status = $derived(python.status === "ready" ? update.offline : python.status);
</script>

{#if storage.trouble}<p class="panel bad" role="alert">{t(`storage.${storage.trouble}`)}</p>{/if}
{#if isIPhone && !preferences.installTipSeen}
  <div class="panel row">
    <Icon name="share" />
    <p class="grow soft">{t("offline.iphone")}</p>
    <button class="button small" onclick={() => (preferences.installTipSeen = true)}>{t("close")}</button>
  </div>
{/if}
<p class="row soft status" role="status" data-offline={status} data-restored={python.isRestored}>
  {#if status === "ready"}<Icon name="check" size={16} />
  {:else if status === "loading" || status === "saving"}<i style:--done="{90 * python.progress}%"></i>{/if}
  {t(`offline.${status === "saving" ? "loading" : status}`)}
  {#if status === "failed"}<button
      class="button small"
      style:flex="none"
      onclick={() => startPython().then(keepOffline)}
    >
      {t("retry")}
    </button>{/if}
</p>

<style>
  .status {
    justify-content: center;
    gap: 6px;
  }
  i {
    width: 14px;
    height: 14px;
    border-radius: 50%;
    background: conic-gradient(var(--link) var(--done), var(--line) 0);
  }
</style>
