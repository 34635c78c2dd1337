<script lang="ts">
  import { t } from "../i18n.svelte";
  import { toast } from "../notices.svelte";

  let { link, label, stacked }: { link: string; label?: string; stacked?: boolean } = $props();
  let field: HTMLInputElement;

  async function copy() {
    field.select();
    // A plain-HTTP page has no clipboard object.
    await (navigator.clipboard?.writeText(link).catch(() => document.execCommand("copy")) ??
      document.execCommand("copy"));
    toast(t(label ? "copied" : "link.copied"));
  }
</script>

<div class={stacked ? "stack" : "row"}>
  <input
    class={["grow", { secret: stacked }]}
    readonly
    value={link}
    aria-label={label ?? t("link.label")}
    bind:this={field}
    onfocus={() => field.select()}
  />
  <button class="button" onclick={copy}>{label ?? t("link.copy")}</button>
</div>
