<script module lang="ts">
  // An import goes on when its screen is left, and its report waits to be seen.
  const task = new Task();
  let current = $state.raw<File>();
  let done = $state(0);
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

  // The queue is `dropped.files`, so a file that is picked during an import waits its turn.
  const take = (files: File[]) => (dropped.files = [...dropped.files, ...files]);
  const work = () =>
    task.run(async () => {
      all = [];
      for (done = 0; (current = dropped.files.shift()); done += 1) {
        const { owner } = storage;
        const found = await importFile(current).catch((error) => ({ failure: explain(error) }));
        if (found) all.push({ owner, name: current.name, ...found });
      }
    });
  const total = $derived(done + 1 + dropped.files.length);

  $effect(() => {
    if (dropped.files.length && !task.busy) untrack(() => void work());
  });

  // The games that an import adds would push its report out of sight, so it goes above them.
  let panel: HTMLElement;
  const isReporting = $derived(!!current || reports.length > 0);
  $effect(() => void (isReporting && panel.scrollIntoView({ block: "end" })));
</script>

<section
  bind:this={panel}
  class={["panel stack", { hovering: dropped.hovering, reporting: isReporting }]}
  aria-label={t("data.title")}
>
  <div class="row">
    <FileButton label={t("data.import")} multiple onfiles={take} />
    <button class="button grow" onclick={() => task.run(() => exportAll().catch(report))}>
      {t("data.export")}
    </button>
  </div>
  <p class="soft">{t("data.about")}</p>
  {#if current}
    <p class="importing" role="status">
      {t("data.importing", { name: current.name, number: done + 1, total })}
      <progress aria-label={t("data.import")} max={total} value={done + 0.5}></progress>
    </p>
  {/if}
  {#each reports as { name, failure, added = 0, known, skipped = [], notes = [] }, index (index)}
    {#if failure}
      <Failure text="{name}: {failure}" />
    {:else}
      <div class="imported" role="status">
        <strong>{name}</strong>: {t("data.added", { n: added })}
        {#if known}<p class="soft">{t("data.known", { n: known })}</p>{/if}
        {#each notes as note (note)}<p class="soft">{note}</p>{/each}
        {#each skipped.slice(0, 50) as hand, place (place)}
          <p class="soft">
            {hand.member ? `${hand.member}: ` : ""}{t("data.skipped", {
              number: hand.number,
              line: hand.line,
              why: say(hand),
            })}
          </p>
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
  .reporting {
    order: -1;
  }
  progress {
    width: 100%;
    accent-color: var(--link);
  }
  .hovering {
    outline: 3px dashed var(--link);
  }
</style>
