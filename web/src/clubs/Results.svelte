<script lang="ts">
  import type { ClubPage, ClubResults } from "../../generated/messages";
  import { t } from "../i18n.svelte";
  import Failure from "../ui/Failure.svelte";
  import { Task } from "../ui/task.svelte";
  import { askClub } from "./api";
  import ResultRow from "./ResultRow.svelte";
  import SeasonChoice from "./SeasonChoice.svelte";

  let { club, number }: { club: ClubPage; number?: number } = $props();
  const task = new Task();
  let found = $state.raw<ClubResults>();

  async function readOn() {
    const before = found?.results ?? [];
    const { results, more } = await askClub<ClubResults>(club.code, "results", {
      season: number,
      skip: before.length,
    });
    // A new result moves the others down a row.
    found = { results: [...new Map([...before, ...results].map((it) => [it.id, it])).values()], more };
  }
  void task.run(readOn);
</script>

<SeasonChoice {club} section="results" {number} />
{#if found}
  <section class="panel">
    {#each found.results as result (result.id)}<ResultRow code={club.code} {result} />
    {:else}<p class="soft">{t("season.empty")}</p>{/each}
  </section>
  {#if found.more}<button class="button" onclick={() => task.run(readOn)}>{t("games.more")}</button>{/if}
{/if}
<Failure text={task.error} />
