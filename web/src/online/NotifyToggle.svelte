<script lang="ts">
  import { preferences } from "../device/preferences.svelte";
  import { t } from "../i18n.svelte";
  import { allowNotifications, canNotify } from "../table/attention";
  import Toggle from "../ui/Toggle.svelte";
</script>

{#if canNotify}<Toggle
    label={t("settings.notify")}
    bind:checked={() => preferences.notify, allowNotifications}
  />{/if}
