<script lang="ts">
  import { LEVELS } from "../device/statistics";
  import type { Board } from "../../generated/messages";
  import { t } from "../i18n.svelte";
  import { explain } from "../notices.svelte";
  import Choice from "../ui/Choice.svelte";
  import Failure from "../ui/Failure.svelte";
  import Page from "../ui/Page.svelte";
  import { session } from "./account.svelte";
  import { api } from "./api";
  import Figures from "./Figures.svelte";

  let level = $state("total");
  const board = $derived((void session.account, api<Board>(`leaderboard?level=${level}`)));
</script>

<Page title={t("tile.board")}>
  <Choice
    label={t("options.level")}
    hideLabel
    options={["total", ...LEVELS]}
    bind:value={level}
    text={(level) => t(`level.${level}`)}
  />
  <p class="soft">{t(level === "total" ? "board.about-total" : "board.about-level")}</p>
  {#await board}
    <p class="soft" role="status">{t("loading")}</p>
  {:then { rows, you }}
    {const all = $derived(you && !rows.some(({ name }) => name === you.name) ? [...rows, you] : rows)}
    <div class="panel">
      {#if all.length}
        <table class="reflows">
          <thead><tr><th>#</th><th class="left">{t("scores.player")}</th><Figures /></tr></thead>
          <tbody>
            {#each all as row (row.name)}
              <tr class={{ you: row.name === you?.name }}>
                <td class="rank">{row.rank ?? "–"}</td><th scope="row" class="left">{row.name}</th><Figures
                  {row}
                />
              </tr>
            {/each}
          </tbody>
        </table>
      {:else}
        <p>{t("board.empty")}</p>
      {/if}
    </div>
    {#if !you}<a class="button primary" href="#/account">{t("board.join")}</a>{/if}
  {:catch error}
    <Failure text={explain(error)} />
  {/await}
</Page>

<style>
  .panel {
    padding: 10px;
  }
</style>
