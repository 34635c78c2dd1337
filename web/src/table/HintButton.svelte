<script lang="ts">
  import { t } from "../i18n.svelte";
  import Icon from "../ui/Icon.svelte";

  let { yourTurn, onclick }: { yourTurn: boolean; onclick: () => void } = $props();
</script>

<button
  class="button"
  aria-label={t("table.hint")}
  title="{t('table.hint')} (H)"
  aria-disabled={!yourTurn}
  {onclick}
>
  <Icon name="hint" />
</button>

<style>
  button {
    flex: none;
    width: 48px;
  }
</style>
