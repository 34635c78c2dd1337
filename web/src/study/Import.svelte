<script module lang="ts">
  // An import goes on when its screen is left, and its report waits to be seen.
  const task = new Task();
  let all = $state<({ owner: unknown; name: string; failure?: string } & Partial<Imported>)[]>([]);
</script>

<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { exportAll } from "../device/backup";
  import { storage } from "../device/storage.svelte";
  import { say, t } from "../i18n.svelte";
  import { explain, report } from "../notices.svelte";
  import Failure from "../ui/Failure.svelte";
  import FileButton from "../ui/FileButton.svelte";
  import { Task } from "../ui/task.svelte";
  import { dropped } from "./dropped.svelte";
  import { importFile, type Imported } from "./importing";

  const reports = $derived(all.filter(({ owner }) => owner === storage.owner));
  onDestroy(() => task.busy || (all = []));

  const take = (files: File[]) =>
    task.run(async () => {
      const { owner } = storage;
      all = [];
      for (const file of files) {
        const found = await importFile(file).catch((error) => ({ failure: explain(error) }));
        if (found) all.push({ owner, name: file.name, ...found });
      }
    });

  $effect(() => {
    if (dropped.files.length && !task.busy) untrack(() => void take(dropped.files.splice(0)));
  });
</script>

<section class={["panel stack", { hovering: dropped.hovering }]} aria-label={t("data.title")}>
  <div class="row">
    <FileButton label={t(task.busy ? "loading" : "data.import")} multiple onfiles={take} />
    <button class="button grow" onclick={() => task.run(() => exportAll().catch(report))}>
      {t("data.export")}
    </button>
  </div>
  <p class="soft">{t("data.about")}</p>
  {#each reports as { name, failure, added = 0, known, skipped = [], notes = [] }, index (index)}
    {#if failure}
      <Failure text="{name}: {failure}" />
    {:else}
      <div class="imported" role="status">
        <strong>{name}</strong>: {t("data.added", { n: added })}
        {#if known}<p class="soft">{t("data.known", { n: known })}</p>{/if}
        {#each notes as note (note)}<p class="soft">{note}</p>{/each}
        {#each skipped.slice(0, 50) as hand (hand.number)}
          <p class="soft">{t("data.skipped", { number: hand.number, line: hand.line, why: say(hand) })}</p>
        {/each}
        {#if skipped.length > 50}<p class="soft">{t("data.more-skipped", { n: skipped.length - 50 })}</p>{/if}
      </div>
    {/if}
  {/each}
</section>

<style>
  section {
    gap: 8px;
    overflow-wrap: anywhere;
  }
  .hovering {
    outline: 3px dashed var(--link);
  }
</style>
