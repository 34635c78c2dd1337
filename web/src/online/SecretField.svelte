<!-- A one-time code, typed or pasted. A pasted link is cut down to its code. -->
<script lang="ts">
  import { t } from "../i18n.svelte";

  let { label, value = $bindable() }: { label: string; value: string } = $props();
</script>

<label class="field">
  <span>{t(label)}</span>
  <input
    required
    autocapitalize="characters"
    autocomplete="one-time-code"
    spellcheck="false"
    bind:value={() => value, (typed) => (value = typed.split("/").at(-1)!)}
  />
</label>
