<script lang="ts">
  import { LEVELS } from "../device/statistics";
  import catalogue from "../../generated/catalogue.json";
  import { number, t } from "../i18n.svelte";
  import { session } from "../online/account.svelte";
  import { hasServer } from "../route.svelte";
  import Group from "./Group.svelte";
  import Place from "./Place.svelte";
  import Tile from "./Tile.svelte";
  import { liveTotals } from "./totals.svelte";

  let sheet = $state<"settings" | "help">();
  let isLinking = $state(false);
  const totals = liveTotals();
</script>

<Place title={t("places.you")} bind:sheet>
  <Group title={t("you.record")}>
    <div class="tiles">
      <Tile icon="history" name="games" />
      <Tile icon="share" name="data" path="games/data" />
    </div>
    <section class="panel" aria-labelledby="best">
      <h3 id="best">{t("home.best")}</h3>
      <p class="soft">{t("home.best-about")}</p>
      <ul class="plain-list figures">
        {#each LEVELS as level (level)}
          <li data-level={level}>
            <strong>{totals.current.best[level] ?? "–"}</strong>
            {t(`level.${level}`)}
            <small>{t("home.worth", { points: number(catalogue.points[level]) })}</small>
          </li>
        {/each}
      </ul>
    </section>
  </Group>
  <Group title={t(hasServer ? "you.account" : "settings.title")}>
    <div class="tiles">
      {#if hasServer}
        <Tile icon="person" name="account" title={session.account?.name} />
        <Tile icon="phone" name="device" onclick={() => (isLinking = true)} />
      {/if}
      <Tile icon="settings" name="settings" onclick={() => (sheet = "settings")} />
    </div>
  </Group>
</Place>

{#if isLinking}
  {#await import("../online/DeviceLink.svelte") then { default: DeviceLink }}
    <DeviceLink onclose={() => (isLinking = false)} />
  {/await}
{/if}

<style>
  ul {
    margin-top: 8px;
  }
  small {
    display: block;
    font-size: 0.76rem;
  }
</style>
