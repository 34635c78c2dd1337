<!-- The player's skill without the luck, and the ways to improve it. Nothing here leaves the device. -->
<script lang="ts">
  import { ask } from "../device/ask";
  import { preferences } from "../device/preferences.svelte";
  import { GAMES } from "../games";
  import GameChoice from "../games/GameChoice.svelte";
  import type { GameName, Skill, WinRate } from "../../generated/messages";
  import { number, signed, t } from "../i18n.svelte";
  import { explain } from "../notices.svelte";
  import { remembered } from "../route.svelte";
  import Chart from "../ui/Chart.svelte";
  import Failure from "../ui/Failure.svelte";
  import Page from "../ui/Page.svelte";
  import { drillsIn, dueAmong } from "./drills";
  import Habits from "./Habits.svelte";
  import Judging from "./Judging.svelte";
  import { studiesOf } from "./studies";

  const place = remembered({ game: preferences.game });
  let found = $state.raw<{ skill: Skill; ids: string[]; isDue: boolean }>();
  let progress = $state<[number, number]>();
  let failure = $state("");
  let leftOut = $state(0);

  async function load(game: GameName, signal: AbortSignal) {
    const studied = await studiesOf(game, {
      signal,
      onprogress: (...now) => (progress = now),
      onleftout: (count) => (leftOut = count),
    });
    const skill = await ask("progress", { studies: studied.map(({ found }) => found) });
    // No count is given, since play-outs may yet clear some of them.
    const isDue = (await dueAmong(drillsIn(studied))).length > 0;
    if (!signal.aborted) found = { skill, isDue, ids: studied.map(({ game }) => game.id) };
  }

  $effect(() => {
    const leaving = new AbortController();
    [found, progress, failure] = [undefined, undefined, ""];
    load(place.game, leaving.signal).catch((error) => leaving.signal.aborted || (failure = explain(error)));
    return () => leaving.abort();
  });

  const rounded = ({ mean, margin }: Skill["cost"], digits: number) => ({
    mean: mean.toFixed(digits),
    margin: margin.toFixed(digits),
  });

  const winRate = ({ mean, margin }: WinRate) =>
    `${signed(Math.round(mean))}\xa0±\xa0${number(Math.round(margin!))}`;

  function standing({ like, above, below, enough, in_order }: Skill): string {
    const names = { above: above ? t(`level.${above}`) : "", below: below ? t(`level.${below}`) : "" };
    if (like.length === 1) return t("skill.like", { level: t(`level.${like[0]}`) });
    if (!(above || below)) return t(enough && !in_order ? "skill.untold" : "skill.too-few");
    return t(above && below ? "skill.between" : above ? "skill.above" : "skill.below", names);
  }
</script>

<Page title={t("tile.coach")}>
  <GameChoice bind:value={place.game} />
  <section class="panel stack">
    <Failure text={failure} />
    {#if found}
      {const { skill, isDue } = $derived(found)}
      <h2>{standing(skill)}</h2>
      {#if skill.enough}
        <p>
          {#if skill.accuracy}<strong>{t("skill.accuracy", rounded(skill.accuracy, 1))}</strong>{/if}
          {t(`skill.cost-${place.game}`, { n: skill.deals, ...rounded(skill.cost, 2) })}
        </p>
        {#if skill.against_master}
          {const { hands, won, adjusted } = $derived(skill.against_master)}
          <p class="luck">
            {t("skill.against-master", { n: hands, won: winRate(won), adjusted: winRate(adjusted) })}
          </p>
        {/if}
        {#if !skill.in_order}<p class="soft">{t("skill.out-of-order")}</p>{/if}
        <Chart
          bounds={skill.accuracy ? [0, 100] : undefined}
          label={t(skill.accuracy ? "skill.chart" : "skill.chart-cost")}
          xs={skill.curve.map(({ deal }) => deal)}
          lines={[skill.curve.map(({ mean }) => mean)]}
          margins={skill.curve.map(({ margin }) => margin)}
          levels={Object.entries(skill.levels).map(([level, share]) => [t(`level.${level}`), share])}
        />
      {:else}
        <p class="soft">{t("skill.play-more", { n: skill.deals })}</p>
      {/if}
      {#if leftOut}<p class="soft">{t("skill.left-out", { n: leftOut })}</p>{/if}
      {#if isDue}<a class="button primary" href="#/drill/{place.game}">{t("drill.due")}</a>{/if}
    {:else if !failure}<Judging {progress} />{/if}
  </section>
  <nav aria-label={t("drill.title")}>
    <a class="button" href="#/position">{t("analyse.title")}</a>
    {#each GAMES[place.game].practice() as [path, key] (path)}<a class="button" href="#/{path}">
        {t(key)}
      </a>{/each}
  </nav>
  {#if found?.skill.enough}<Habits
      habits={found.skill.habits}
      ids={found.ids}
      source={place.game}
      game={place.game}
    />{/if}
  <p class="soft">{t("skill.about")}</p>
</Page>

<style>
  nav {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(200px, 1fr));
    gap: 8px;
  }
</style>
