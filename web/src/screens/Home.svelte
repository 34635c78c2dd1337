<script lang="ts">
  import Card from "../cards/Card.svelte";
  import { ask } from "../device/ask";
  import { chosenTable } from "../device/choices.svelte";
  import { preferences } from "../device/preferences.svelte";
  import { startPractice } from "../device/saved";
  import { LEVELS, tally } from "../device/statistics";
  import { readTotals, storage } from "../device/storage.svelte";
  import { applyUpdate } from "../device/updates.svelte";
  import { GAMES, gameScreens } from "../games";
  import catalogue from "../../generated/catalogue.json";
  import { number, t } from "../i18n.svelte";
  import { report } from "../notices.svelte";
  import { session } from "../online/account.svelte";
  import People from "../online/People.svelte";
  import { go, hasServer } from "../route.svelte";
  import IconButton from "../ui/IconButton.svelte";
  import Deal from "./Deal.svelte";
  import Preferences from "./Preferences.svelte";
  import Readiness from "./Readiness.svelte";
  import Tile from "./Tile.svelte";

  let sheet = $state<"settings" | "help" | null>(null);
  let totals = $state.raw(tally([]));
  const hand = $derived(GAMES[preferences.game].showcase);

  const learn = () =>
    startPractice("lesson", ask("lesson", { game: preferences.game })).then(() => go("play/lesson"), report);

  $effect(
    () =>
      void (
        storage.revision,
        readTotals().then(
          (read) => (totals = read),
          () => {},
        )
      ),
  );
  $effect(() => void applyUpdate());
</script>

<svelte:head><title>twobad · {t("home.tagline")}</title></svelte:head>

<header class="felt">
  <div class="row bar">
    <h1 class="grow">two<span>bad</span></h1>
    <a class="points" href="#/games"><span>{t("points", { n: totals.points })}</span></a>
    {#if hasServer}
      <IconButton
        icon="person"
        label={session.account?.name ?? t("account.sign-in")}
        onclick={() => go("account")}
      />
    {/if}
    <IconButton icon="help" label={t("help.title")} onclick={() => (sheet = "help")} />
    <IconButton icon="settings" label={t("settings.title")} onclick={() => (sheet = "settings")} />
  </div>
  <div class="hero">
    <div class="hand">
      {#each hand as card, index (card + hand.length)}
        <div style:rotate="{(index - (hand.length - 1) / 2) * 11}deg"><Card {card} /></div>
      {/each}
    </div>
    <div>
      <h2>{t(`game.${preferences.game}`)}</h2>
      <p>{t(`game.${preferences.game}.about`)}</p>
    </div>
  </div>
</header>

<main class={{ serverless: !hasServer }}>
  <div class="stack">
    <Deal />
    <Readiness />
  </div>
  {#if hasServer}<People />{/if}
  <div class="stack study">
    <nav class="tiles" aria-label={t("home.more")}>
      <Tile icon="learn" name="learn" onclick={learn} />
      <Tile icon="progress" name="coach" />
      {#each gameScreens() as [path, { icon }] (path)}{#if icon}<Tile {icon} name={path} />{/if}{/each}
      <Tile icon="history" name="games" />
      {#if hasServer}<Tile icon="trophy" name="board" />{/if}
    </nav>
    <section class="panel best" aria-labelledby="best">
      <h3 id="best">{t("home.best")}</h3>
      <p class="soft">{t("home.best-about")}</p>
      <ul class="plain-list">
        {#each LEVELS as level (level)}
          <li data-level={level}>
            <strong>{totals.best[level] ?? "–"}</strong>
            {t(`level.${level}`)}
            <span class="soft">{t("home.worth", { points: number(catalogue.points[level]) })}</span>
          </li>
        {/each}
      </ul>
    </section>
  </div>
</main>

{#if sheet === "settings"}
  <Preferences onclose={() => (sheet = null)} />
{:else if sheet === "help"}
  {#await import("../help/Help.svelte") then { default: Help }}
    <Help settings={chosenTable(preferences)} onclose={() => (sheet = null)} />
  {/await}
{/if}

<style>
  header {
    --card: 58px;
    padding: env(safe-area-inset-top) var(--gutter-right) 34px var(--gutter-left);
    overflow: hidden;
  }
  .bar,
  .hero,
  main {
    max-width: 1240px;
    margin: auto;
  }
  .bar {
    gap: 0;
    padding: 4px 6px 0 16px;
  }
  h1 {
    font-size: 1.55rem;
    letter-spacing: -0.02em;
  }
  h1 span {
    color: var(--accent);
  }
  .points {
    display: flex;
    align-items: center;
    min-height: var(--touch);
    margin-right: 4px;
    text-decoration: none;
  }
  .points span {
    padding: 5px 10px;
    border-radius: 16px;
    background: var(--plate);
    font-size: 0.8rem;
    font-weight: 650;
    white-space: nowrap;
  }
  .hero {
    display: flex;
    align-items: center;
    padding: 12px 14px 10px 4px;
  }
  .hand {
    display: grid;
    flex: none;
    justify-content: center;
    width: calc(var(--card) * 3);
    padding-bottom: calc(var(--card) * 0.2);
  }
  .hand div {
    grid-area: 1 / 1;
    width: var(--card);
    transform-origin: 50% 150%;
    animation: spread 0.5s var(--ease);
  }
  h2 {
    font-size: 1.7rem;
  }
  .hero p {
    color: var(--soft);
    font-size: 0.84rem;
    line-height: 1.3;
  }
  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px;
    margin-top: -26px;
    padding: 0 calc(12px + var(--gutter-right)) 30px calc(12px + var(--gutter-left));
  }
  .study {
    gap: 10px;
  }
  li .soft {
    display: block;
    font-size: 0.76rem;
  }
  ul {
    display: flex;
    gap: 10px;
    margin-top: 8px;
  }
  li {
    flex: 1;
    font-size: 0.88rem;
    text-align: center;
  }
  li strong {
    display: block;
    font: 600 1.6rem var(--serif);
  }
  @media (min-width: 800px) {
    header {
      --card: 116px;
      padding-bottom: 56px;
    }
    .bar {
      padding-top: 14px;
    }
    .hero {
      justify-content: center;
      gap: 30px;
    }
    h2 {
      font-size: 3.4rem;
    }
    .hero p {
      max-width: 22em;
      font-size: 1.1rem;
    }
    main {
      grid-template-columns: 1fr 1fr;
      gap: 20px;
      margin-top: -40px;
    }
  }
  @media (min-width: 800px) and (max-width: 1099px) {
    main:not(.serverless) .study {
      grid-column: 1 / -1;
      grid-template-columns: 1fr 1fr;
      gap: 20px;
    }
  }
  @media (min-width: 1100px) {
    main:not(.serverless) {
      grid-template-columns: minmax(0, 1.15fr) repeat(2, minmax(0, 1fr));
    }
  }
  .serverless {
    max-width: 1000px;
  }
  @keyframes spread {
    from {
      rotate: 0deg;
    }
  }
</style>
