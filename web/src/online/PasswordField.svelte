<script lang="ts">
  import { t } from "../i18n.svelte";

  let { label, isNew, value = $bindable() }: { label: string; isNew?: boolean; value: string } = $props();
</script>

<label class="field">
  <span>{t(label)}</span>
  <input type="password" required autocomplete={isNew ? "new-password" : "current-password"} bind:value />
</label>
