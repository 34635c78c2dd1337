<script lang="ts">
  import { t } from "../i18n.svelte";
  import { pending } from "./confirm.svelte";
  import Sheet from "./Sheet.svelte";
</script>

{#each pending.question ? [pending.question] : [] as { title, text, yes, answer } (answer)}
  <Sheet {title} onclose={() => answer(false)}>
    <p>{text}</p>
    <div class="row">
      <button class="button grow bad" onclick={() => answer(true)}>{yes}</button>
      <button class="button primary grow" onclick={() => answer(false)}>{t("cancel")}</button>
    </div>
  </Sheet>
{/each}
