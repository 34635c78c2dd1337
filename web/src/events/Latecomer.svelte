<!-- For an organiser who is playing: whoever has asked to join, until they get an answer. -->
<script lang="ts">
  import { t } from "../i18n.svelte";
  import { report } from "../notices.svelte";
  import { askEvent, seated } from "./following.svelte";

  let { name }: { name: string } = $props();
  const answer = (type: string) =>
    askEvent(seated.event, type, name).then(({ asking }) => (seated.asking = asking), report);
</script>

{t("event.is-late", { name })}
<button class="button small" onclick={() => answer("admit")}>{t("event.admit")}</button>
<button class="button small" onclick={() => answer("remove")}>{t("event.refuse")}</button>
