<!-- The leak report on imported hands. -->
<script lang="ts">
  import { onDestroy } from "svelte";
  import Habits from "../../coach/Habits.svelte";
  import Judging from "../../coach/Judging.svelte";
  import { examinedHands } from "../../coach/studies";
  import { ask } from "../../device/ask";
  import type { LeakReport, ResultRow, WinRate } from "../../../generated/messages";
  import { number, percent, signed, t } from "../../i18n.svelte";
  import { explain } from "../../notices.svelte";
  import { remembered } from "../../route.svelte";
  import Chart from "../../ui/Chart.svelte";
  import Choice from "../../ui/Choice.svelte";
  import Failure from "../../ui/Failure.svelte";
  import { download } from "../../ui/files";
  import Page from "../../ui/Page.svelte";
  import { positionName } from "./words";

  const GROUPS = ["by_position", "by_stake", "by_players"] as const;
  const OPPONENTS = 30;
  const place = remembered({ since: "", until: "", group: "by_position" as (typeof GROUPS)[number] });
  let report = $state.raw<LeakReport>();
  let progress = $state<[number, number]>();
  let failure = $state("");
  let leftOut = $state(0);
  const leaving = new AbortController();
  onDestroy(() => leaving.abort());
  const examined = examinedHands({
    signal: leaving.signal,
    onprogress: (...now) => (progress = now),
    onleftout: (count) => (leftOut = count),
  });

  $effect(() => {
    const { since, until } = place;
    let current = true;
    examined
      .then((all) => (current ? ask("report", { hands: all.map(({ found }) => found), since, until }) : null))
      .then(
        (answer) => current && answer && ([report, failure] = [answer, ""]),
        (error) => current && (failure = explain(error)),
      );
    return () => (current = false);
  });

  const share = (rate: number | null) => (rate === null ? "–" : percent(rate));
  function winnings({ money, kind }: ResultRow): string {
    const amount = money?.replace("-", "−") ?? "";
    return !kind || kind === "cash" ? amount : t(`games.${kind}`, { amount });
  }
  function rowName(name: string): string {
    if (!name || place.group === "by_players") return name || t("leaks.all");
    if (place.group === "by_position") return positionName(name);
    const [, stake, betting] = name.match(/(.*) (\S+)/)!;
    return `${stake === "tournament" ? t("leaks.tournament") : stake} ${t(`betting.${betting}`)}`;
  }
</script>

{#snippet figure({ mean, margin }: WinRate)}
  <td>
    {signed(Math.round(mean))}{#if margin !== null}<small>±{number(Math.round(margin))}</small>{/if}
  </td>
{/snippet}

<Page title={t("leaks.title")}>
  <div class="row">
    {#each ["since", "until"] as const as end (end)}
      <label class="field grow">
        <span>{t(`leaks.${end}`)}</span><input
          type="date"
          min={end === "until" ? place.since : ""}
          max={end === "since" ? place.until : ""}
          bind:value={place[end]}
        />
      </label>
    {/each}
  </div>
  <Failure text={failure} />
  {#if leftOut}<p class="soft">{t("skill.left-out", { n: leftOut })}</p>{/if}
  {#if report}
    {#if report.hands}
      <section class="panel stack">
        <h2>{t("games.hands", { n: report.hands })}</h2>
        <Chart
          label={t("leaks.chart")}
          xs={report.curve.map(({ hand }) => hand)}
          lines={[report.curve.map(({ won }) => won), report.curve.map(({ adjusted }) => adjusted)]}
        />
        <Choice
          label={t("leaks.results")}
          options={GROUPS}
          bind:value={place.group}
          text={(it) => t(`leaks.${it}`)}
        />
        <table>
          <thead>
            <tr>
              <td></td><th>{t("leaks.hands")}</th><th>{t("leaks.won")}</th><th>{t("leaks.adjusted")}</th>
            </tr>
          </thead>
          <tbody>
            {#each [...report[place.group], report.overall] as row (row.name)}
              <tr>
                <th scope="row">{rowName(row.name)}<small>{winnings(row)}</small></th>
                <td>{number(row.hands)}</td>
                {@render figure(row.won)}{@render figure(row.adjusted)}
              </tr>
            {/each}
          </tbody>
        </table>
      </section>
      <Habits habits={report.skill.habits} ids={report.ids} source="imported" game="badugi" />
      <section class="panel">
        <table>
          <thead>
            <tr><td></td><th>{t("leaks.chances")}</th><th>{t("you")}</th><th>{t("level.master")}</th></tr>
          </thead>
          <tbody>
            {#each report.rates as { name, chances, rate, master } (name)}
              <tr>
                <th scope="row">{t(`rate.${name}`)}</th>
                <td>{number(chances)}</td><td>{share(rate)}</td><td>{share(master)}</td>
              </tr>
            {/each}
          </tbody>
        </table>
      </section>
    {:else}
      <p class="panel soft">{t("leaks.none")}</p>
      <a class="button" href="#/games">{t("data.import")}</a>
    {/if}
    {#if report.opponents.length}
      <h2>{t("leaks.opponents")}</h2>
      <section class="panel">
        <table class="opponents">
          <thead>
            <tr>
              <td></td>{#each report.rates as { name } (name)}<th>{t(`rate.${name}`)}</th>{/each}
            </tr>
          </thead>
          <tbody>
            {#each report.opponents.slice(0, OPPONENTS) as { name, rates } (name)}
              <tr>
                <th scope="row">{name}</th>
                {#each rates as { name, rate, chances } (name)}<td>
                    {share(rate)}<small>{number(chances)}</small>
                  </td>{/each}
              </tr>
            {/each}
          </tbody>
        </table>
        <p class="soft">{t("leaks.opponents-about")}</p>
      </section>
      <button class="button" onclick={() => download("twobad-report.csv", report!.csv, "text/csv")}>
        {t("leaks.export")}
      </button>
    {/if}
  {:else if !failure}<Judging {progress} />{/if}
</Page>

<style>
  input {
    width: 100%;
    min-width: 0;
  }
  table {
    font-size: 0.88rem;
  }
  .opponents {
    table-layout: fixed;
    font-size: 0.78rem;
  }
  .opponents thead th {
    padding-inline: 1px;
    font-size: 0.72rem;
  }
  .opponents thead td {
    width: 24%;
  }
  tbody th {
    overflow-wrap: anywhere;
  }
  small {
    display: block;
    color: var(--soft);
    font-size: 0.76rem;
    font-weight: 400;
  }
</style>
