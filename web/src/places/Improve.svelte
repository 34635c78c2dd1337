<script lang="ts">
  import { preferences } from "../device/preferences.svelte";
  import { GAME_NAMES, GAMES } from "../games";
  import GameChoice from "../games/GameChoice.svelte";
  import { t } from "../i18n.svelte";
  import GameTiles from "./GameTiles.svelte";
  import Group from "./Group.svelte";
  import Lesson from "./Lesson.svelte";
  import Place from "./Place.svelte";
  import Tile from "./Tile.svelte";

  let sheet = $state<"help">();
  const game = $derived(preferences.game);
</script>

<Place title={t("places.improve")} bind:sheet>
  <div class="game"><GameChoice bind:value={preferences.game} /></div>
  <Group title={t("improve.learn")}>
    <div class="tiles"><Lesson /><Tile icon="help" name="rules" onclick={() => (sheet = "help")} /></div>
  </Group>
  <Group title={t("improve.own")}>
    <div class="tiles">
      <Tile icon="progress" name="coach" />
      <Tile icon="bolt" name="drill" path="drill/{game}" />
    </div>
  </Group>
  <Group title={t("improve.tools", { game: t(`game.${game}`) })}>
    <div class="tiles"><Tile icon="hint" name="position" /><GameTiles {game} place="improve" /></div>
    <div class="row wrap">
      {#each GAMES[game].practice() as [path, key] (path)}
        <a class="button small" href="#/{path}">{t(key)}</a>
      {/each}
    </div>
  </Group>
  {#each GAME_NAMES.filter((name) => name !== game) as other (other)}
    <Group title={t("improve.for", { game: t(`game.${other}`) })}>
      <div class="row wrap">
        {#each Object.entries(GAMES[other].screens) as [path, { icon }] (path)}
          {#if icon}<a class="button small" href="#/{path}">{t(`tile.${path}`)}</a>{/if}
        {/each}
      </div>
    </Group>
  {/each}
</Place>

<style>
  .game {
    grid-column: 1 / -1;
  }
</style>
