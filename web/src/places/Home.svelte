<!-- The first screen: what is waiting for the player, and then the one tap that deals. -->
<script lang="ts">
  import Card from "../cards/Card.svelte";
  import { preferences } from "../device/preferences.svelte";
  import { GAMES } from "../games";
  import { t } from "../i18n.svelte";
  import { hasServer } from "../route.svelte";
  import Deal from "../screens/Deal.svelte";
  import Readiness from "../screens/Readiness.svelte";
  import GameTiles from "./GameTiles.svelte";
  import Lesson from "./Lesson.svelte";
  import Place from "./Place.svelte";
  import Tile from "./Tile.svelte";
  import Waiting from "./Waiting.svelte";

  const hand = $derived(GAMES[preferences.game].showcase);
</script>

{#snippet hero()}
  <div class="hero">
    <div class="hand">
      {#each hand as card, index (card + hand.length)}
        <div style:rotate="{(index - (hand.length - 1) / 2) * 11}deg"><Card {card} /></div>
      {/each}
    </div>
    <div class="words">
      <h2>{t(`game.${preferences.game}`)}</h2>
      <p>{t(`game.${preferences.game}.about`)}</p>
    </div>
  </div>
{/snippet}

<Place title={t("home.tagline")} {hero}>
  <Waiting />
  <Deal />
  <div class="stack more">
    <nav class="tiles" aria-label={t("home.more")}>
      <Lesson />
      {#if hasServer}<Tile icon="friends" name="friends" /><Tile icon="calendar" name="daily" />{/if}
      <GameTiles game={preferences.game} place="home" />
    </nav>
    <Readiness />
  </div>
</Place>

<style>
  .hero {
    --card: clamp(42px, 7.2dvh, 58px);
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    padding: 2px 14px 34px 4px;
    overflow: clip;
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
  .words {
    flex: 1 1 10rem;
    max-width: 24rem;
    padding-left: 6px;
  }
  h2 {
    font-size: 1.5rem;
  }
  p {
    color: var(--soft);
    font-size: 0.84rem;
    line-height: 1.3;
  }
  .more {
    gap: 10px;
  }
  @media (min-width: 900px) {
    .hero {
      --card: clamp(58px, 13dvh, 116px);
      gap: 30px;
      padding: 14px 14px 62px;
    }
    h2 {
      font-size: 3.4rem;
    }
    p {
      font-size: 1.1rem;
    }
    nav {
      grid-template-columns: 1fr;
    }
  }
  @keyframes spread {
    from {
      rotate: 0deg;
    }
  }
</style>
