<!-- The first screen's ways to play people. -->
<script lang="ts">
  import { read } from "../device/storage.svelte";
  import { session } from "./account.svelte";
  import { online } from "svelte/reactivity/window";
  import { t } from "../i18n.svelte";
  import Tile from "../screens/Tile.svelte";
  import Icon from "../ui/Icon.svelte";
  import { POOL_NAMES, poolName } from "./pools";

  // Only someone who has been online can hold a seat.
  const ownTables = async () =>
    session.account || (await read("token")) ? import("./OwnTables.svelte") : null;
</script>

<section class="stack" aria-label={t("home.people")}>
  {#if online.current}
    {#await ownTables().catch(() => null) then own}{#if own}<own.default />{/if}{/await}
    <div class="panel stack quick">
      <div class="row">
        <Icon name="bolt" size={24} />
        <div class="grow">
          <h3>{t("quick.title")}</h3>
          <p class="soft">{t("quick.about")}</p>
        </div>
      </div>
      <div class="tiles">
        {#each POOL_NAMES as pool (pool)}<a class="button" href="#/quick/{pool}">{poolName(pool)}</a>{/each}
      </div>
    </div>
    <div class="tiles">
      <Tile icon="calendar" name="daily" />
      <Tile icon="friends" name="friends" />
      <Tile icon="crown" name="events" />
      <Tile icon="chart" name="ratings" />
    </div>
  {:else}
    <p class="panel soft">{t("home.needs-network")}</p>
  {/if}
</section>

<style>
  section,
  .quick {
    gap: 10px;
  }
  .quick {
    color: var(--link);
  }
  h3 {
    color: var(--ink);
  }
  .quick .button {
    padding: 4px 8px;
    border-color: transparent;
    background: var(--sunken);
  }
</style>
