<script lang="ts">
  import { untrack } from "svelte";
  import Cards from "../../cards/Cards.svelte";
  import { read, storage } from "../../device/storage.svelte";
  import catalogue from "../../../generated/catalogue.json";
  import { t } from "../../i18n.svelte";
  import TableScreen from "../../table/TableScreen.svelte";
  import Page from "../../ui/Page.svelte";
  import { Puzzle } from "./puzzle.svelte";

  let { id }: { id: string } = $props();
  const number = untrack(() => Number(id));
  const puzzle =
    Number.isInteger(number) && number >= 1 && number <= catalogue.puzzles ? new Puzzle(number) : null;
  const solvedOnes = $derived((void storage.revision, read<number[]>("puzzles")));
  const failed = $derived(puzzle?.facts?.winning === false);
</script>

{#snippet afterwards()}
  <div class="row">
    <a class="button" href="#/puzzles">{t("puzzle.all")}</a>
    {#if failed}<button class="button primary grow" onclick={() => puzzle!.restart()}>{t("retry")}</button>
    {:else}<button class="button primary grow" onclick={() => puzzle!.next()}>{t("puzzle.next")}</button>{/if}
  </div>
{/snippet}

{#if puzzle}
  <TableScreen
    link={puzzle}
    subtitle={t("puzzle.number", { number })}
    controls={failed || puzzle.solved ? afterwards : undefined}
  >
    {#snippet banner()}
      {#if puzzle.facts}
        <div class="task">
          <strong role="status">
            {t(puzzle.solved ? "puzzle.solved" : failed ? "puzzle.failed" : "puzzle.task")}
          </strong>
          <div><span>{t("puzzle.unseen")}</span> <Cards cards={puzzle.facts.unseen} size={19} /></div>
        </div>
      {/if}
    {/snippet}
  </TableScreen>
{:else}
  <Page title={t("tile.puzzles")}>
    <p>{t("puzzle.about")}</p>
    {#await solvedOnes then solved}
      <div class="grid">
        {#each { length: catalogue.puzzles }, index (index)}
          {const done = $derived(solved?.includes(index + 1))}
          <a class={["button", { primary: done }]} href="#/puzzles/{index + 1}">
            {index + 1}{done ? " ✓" : ""}
          </a>
        {/each}
      </div>
    {/await}
  </Page>
{/if}

<style>
  .task {
    display: grid;
    gap: 4px;
    width: min(100% - 16px, 620px);
    margin: 0 auto 4px;
    padding: 6px 8px 8px;
    border-radius: 14px;
    background: #fff6df;
    color: #2a1d02;
    font-size: calc(0.86 * var(--rem));
    text-align: center;
  }
  .task span {
    font-size: calc(0.78 * var(--rem));
  }
  .grid {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(3.6rem, 1fr));
    gap: 8px;
  }
  .grid .button {
    padding: 0;
  }
</style>
