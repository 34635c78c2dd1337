<script lang="ts">
  import { online } from "svelte/reactivity/window";
  import OwnClubs from "../clubs/OwnClubs.svelte";
  import { preferences } from "../device/preferences.svelte";
  import { t } from "../i18n.svelte";
  import CodeField from "../online/CodeField.svelte";
  import { POOL_NAMES, poolName } from "../online/pools";
  import GameTiles from "./GameTiles.svelte";
  import Group from "./Group.svelte";
  import Place from "./Place.svelte";
  import Tile from "./Tile.svelte";
</script>

<Place title={t("places.people")}>
  {#if !online.current}<p class="panel soft offline" role="status">{t("home.needs-network")}</p>{/if}
  {#if online.current}<OwnClubs />{/if}
  <Group title={t("people.friends")}>
    <div class="tiles">
      <Tile icon="friends" name="friends" /><Tile icon="flag" name="clubs" /><Tile
        icon="crown"
        name="events"
      /><GameTiles game={preferences.game} place="home" />
    </div>
    <CodeField label={t("people.code")} screen="t" />
  </Group>
  <Group title={t("quick.title")}>
    <div class="panel stack quick">
      <p class="soft">{t("quick.about")}</p>
      <div class="tiles">
        {#each POOL_NAMES as pool (pool)}<a class="button" href="#/quick/{pool}">{poolName(pool)}</a>{/each}
      </div>
    </div>
  </Group>
  <Group title={t("people.every-day")}><div class="tiles"><Tile icon="calendar" name="daily" /></div></Group>
  <Group title={t("people.boards")}>
    <div class="tiles"><Tile icon="chart" name="ratings" /><Tile icon="trophy" name="board" /></div>
  </Group>
</Place>

<style>
  .offline {
    grid-column: 1 / -1;
  }
  .quick {
    gap: 10px;
  }
  .quick .tiles {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(8rem, 40%)), 1fr));
  }
  .quick .button {
    padding: 4px 8px;
    border-color: transparent;
    background: var(--sunken);
  }
</style>
