<script lang="ts">
  import { t } from "../i18n.svelte";

  let { progress }: { progress?: [number, number] } = $props();
</script>

<p class="soft" role="status">
  {progress ? t("skill.judging", { done: progress[0], total: progress[1] }) : t("loading")}
</p>
