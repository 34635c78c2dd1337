<!-- The leak report on imported hands. -->
<script lang="ts">
  import { onDestroy } from "svelte";
  import Habits from "../../coach/Habits.svelte";
  import Judging from "../../coach/Judging.svelte";
  import { examinedHands } from "../../coach/studies";
  import { ask } from "../../device/ask";
  import { read, write } from "../../device/storage.svelte";
  import type { LeakReport, Merger, Opponent, ResultRow, WinRate } from "../../../generated/messages";
  import { number, signed, t } from "../../i18n.svelte";
  import { explain } from "../../notices.svelte";
  import { remembered } from "../../route.svelte";
  import Chart from "../../ui/Chart.svelte";
  import Choice from "../../ui/Choice.svelte";
  import Failure from "../../ui/Failure.svelte";
  import { download } from "../../ui/files";
  import Page from "../../ui/Page.svelte";
  import Sheet from "../../ui/Sheet.svelte";
  import LeakFilters from "./LeakFilters.svelte";
  import Rates from "./Rates.svelte";
  import { positionName, share, stakeName } from "./words";

  const GROUPS = ["by_position", "by_stake", "by_players"] as const;
  const OPPONENTS = 30;
  const AT_A_GLANCE = ["enter", "raise", "three-bet", "aggression"];
  const filter = {
    hero: "",
    since: "",
    until: "",
    stake: "",
    position: "",
    players: "",
    kind: "",
    opponent: "",
  };
  const place = remembered({ filter, group: "by_position" as (typeof GROUPS)[number] });
  let report = $state.raw<LeakReport>();
  let mergers = $state.raw<Merger[]>();
  let opponent = $state.raw<Opponent>();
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

  read<Merger[]>("mergers").then(
    (stored) => (mergers = stored ?? []),
    (error) => (failure = explain(error)),
  );

  async function merge(name: string, into: string | null) {
    try {
      const merged = await ask("merge", { mergers: mergers!, name, into });
      await write("mergers", merged);
      [place.filter.hero, mergers] = [report!.hero!, merged];
    } catch (error) {
      failure = explain(error);
    }
  }

  $effect(() => {
    if (!mergers) return;
    const request = { filter: { ...place.filter }, mergers };
    let current = true;
    examined
      .then((all) => (current ? ask("report", { hands: all.map(({ found }) => found), ...request }) : null))
      .then(
        (answer) => current && answer && ([report, failure] = [answer, ""]),
        (error) => current && (failure = explain(error)),
      );
    return () => (current = false);
  });

  function winnings({ money, kind }: ResultRow): string {
    const amount = money?.replace("-", "−") ?? "";
    return !kind || kind === "cash" ? amount : t(`games.${kind}`, { amount });
  }
  function rowName(name: string): string {
    if (!name || place.group === "by_players") return name || t("leaks.all");
    return place.group === "by_position" ? positionName(name) : stakeName(name);
  }
</script>

{#snippet figure({ mean, margin }: WinRate)}
  <td>
    {signed(Math.round(mean))}{#if margin !== null}<small>±{number(Math.round(margin))}</small>{/if}
  </td>
{/snippet}

<Page title={t("leaks.title")}>
  {#if report?.choices.stake.length}<LeakFilters bind:filter={place.filter} {report} onmerge={merge} />{/if}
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
      <h2>{t("leaks.rates")}</h2>
      <section class="panel stack">
        <Rates rates={report.rates} name={t("you")} />
        <p class="soft">{t("leaks.rates-about")}</p>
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
              <td></td>{#each AT_A_GLANCE as name (name)}<th>{t(`rate.${name}`)}</th>{/each}
            </tr>
          </thead>
          <tbody>
            {#each report.opponents.slice(0, OPPONENTS) as player (player.name)}
              <tr>
                <th scope="row">
                  <button class="name" onclick={() => (opponent = player)}>{player.name}</button>
                </th>
                {#each player.rates.filter( ({ name }) => AT_A_GLANCE.includes(name) ) as { name, rate, chances } (name)}<td>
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

{#if opponent}
  <Sheet title={opponent.name} onclose={() => (opponent = undefined)}>
    <Rates
      rates={opponent.rates.filter(({ chances }) => chances)}
      name={t("games.hands", { n: opponent.hands })}
    />
    <button class="button" onclick={() => ([place.filter.opponent, opponent] = [opponent!.name, undefined])}>
      {t("leaks.against")}
    </button>
  </Sheet>
{/if}

<style>
  .name {
    min-height: var(--touch);
    min-width: var(--touch);
    margin: -8px 0;
    color: var(--link);
    font-weight: inherit;
    text-align: left;
    text-decoration: underline;
  }
  table {
    font-size: 0.88rem;
  }
  .opponents {
    font-size: 0.78rem;
  }
  .opponents thead th {
    padding-inline: 3px;
    font-size: 0.72rem;
    white-space: nowrap;
  }
  .opponents thead td {
    width: 28%;
  }
  table + p {
    margin-top: 8px;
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
