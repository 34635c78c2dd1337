<script lang="ts">
  import { preferences } from "../device/preferences.svelte";
  import { GAME_NAMES, GAMES } from "../games";
  import GameChoice from "../games/GameChoice.svelte";
  import { t } from "../i18n.svelte";
  import { remembered } from "../route.svelte";
  import Page from "../ui/Page.svelte";

  const place = remembered({
    game: preferences.game,
    drafts: Object.fromEntries(GAME_NAMES.map((name) => [name, GAMES[name].draft()])),
  });
</script>

<Page title={t("analyse.title")}>
  <GameChoice bind:value={place.game} />
  {#each [place.game] as game (game)}
    {#await GAMES[game].setUp() then { default: Position }}<Position
        bind:draft={place.drafts[game]}
      />{/await}
  {/each}
</Page>
