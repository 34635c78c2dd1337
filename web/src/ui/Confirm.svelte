<script lang="ts">
  import { t } from "../i18n.svelte";
  import { pending } from "./confirm.svelte";
  import Sheet from "./Sheet.svelte";
</script>

{#each pending.question ? [pending.question] : [] as { title, text, yes, no, isSafe, answer } (answer)}
  <Sheet {title} onclose={() => answer(false)}>
    <p>{text}</p>
    <div class="row">
      <button class={["button grow", isSafe ? "primary" : "bad"]} onclick={() => answer(true)}>{yes}</button>
      <button class={["button grow", { primary: !isSafe }]} onclick={() => answer(false)}>
        {no ?? t("cancel")}
      </button>
    </div>
  </Sheet>
{/each}
