<!-- Each import of hand histories, which can be deleted. -->
<script lang="ts">
  import { deleteImport, importKey } from "../device/imports";
  import type { ImportedFile, PastGame } from "../../generated/messages";
  import { date, t } from "../i18n.svelte";
  import { report } from "../notices.svelte";
  import { confirm } from "../ui/confirm.svelte";
  import IconButton from "../ui/IconButton.svelte";

  let { games }: { games: PastGame[] } = $props();
  let shown = $state(20);
  const imports = $derived.by(() => {
    const found: Record<string, { file?: ImportedFile; hands: number }> = {};
    for (const { imported } of games)
      (found[importKey(imported?.file)] ??= { file: imported?.file, hands: 0 }).hands += 1;
    return Object.values(found).sort((a, b) => (b.file?.time ?? 0) - (a.file?.time ?? 0));
  });
  const nameOf = (file?: ImportedFile) => file?.name ?? t("imports.earlier");

  async function remove(file: ImportedFile | undefined, n: number) {
    const text = t("imports.delete-about", { n });
    if (
      await confirm({
        title: t("imports.delete", { name: nameOf(file) }),
        text,
        yes: t("imports.delete-yes"),
      })
    )
      await deleteImport(importKey(file)).catch(report);
  }
</script>

<details class="imports">
  <summary>{t("imports.title")}</summary>
  <ul class="plain-list">
    {#each imports.slice(0, shown) as { file, hands } (importKey(file))}
      <li class="row">
        <span class="grow">
          <strong>{nameOf(file)}</strong>
          <span class="soft">{t("games.hands", { n: hands })}{file ? ` · ${date(file.time)}` : ""}</span>
        </span>
        <IconButton
          icon="close"
          label={t("imports.delete", { name: nameOf(file) })}
          onclick={() => remove(file, hands)}
        />
      </li>
    {/each}
  </ul>
  {#if imports.length > shown}<button class="button" onclick={() => (shown *= 2)}>
      {t("games.more")}
    </button>{/if}
</details>

<style>
  li {
    padding: 6px 0;
    border-top: 1px solid var(--line);
  }
  .grow {
    display: grid;
    overflow-wrap: anywhere;
  }
</style>
