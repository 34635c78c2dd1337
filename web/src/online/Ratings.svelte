<!-- The board of a pool. `id` names it. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { LEVELS } from "../device/statistics";
  import type { RatingBoard } from "../../generated/messages";
  import { number, t } from "../i18n.svelte";
  import { explain } from "../notices.svelte";
  import { remembered } from "../route.svelte";
  import Choice from "../ui/Choice.svelte";
  import Failure from "../ui/Failure.svelte";
  import Page from "../ui/Page.svelte";
  import { api } from "./api";
  import { POOL_NAMES, poolName } from "./pools";
  import RatingChart from "./RatingChart.svelte";

  let { id }: { id: string } = $props();
  const place = remembered({ pool: untrack(() => (POOL_NAMES.includes(id) ? id : POOL_NAMES[0])) });

  function withBots({ rows, bots }: RatingBoard) {
    const anchors = LEVELS.map((level) => ({
      ...{ rank: null, matches: 0, rating: bots[level] },
      name: t("seat.bot", { level: t(`level.${level}`) }),
    }));
    return [...rows, ...anchors].sort((a, b) => b.rating - a.rating);
  }
</script>

<Page title={t("tile.ratings")}>
  <Choice label={t("options.rules")} hideLabel options={POOL_NAMES} bind:value={place.pool} text={poolName} />
  {#await api<RatingBoard>(`ratings?pool=${place.pool}`)}
    <p class="soft" role="status">{t("loading")}</p>
  {:then board}
    {#if board.history.length}<RatingChart {board} />{/if}
    <div class="panel">
      <table class="reflows">
        <thead>
          <tr>
            <th>#</th><th class="left">{t("scores.player")}</th><th>{t("rating.played")}</th><th>
              {t("rating.title")}
            </th>
          </tr>
        </thead>
        <tbody>
          {#each withBots(board) as row, index (index)}
            <tr class={{ soft: !row.rank, you: row.rank && row.name === board.you?.name }}>
              <td class="rank">{row.rank ?? ""}</td><th scope="row" class="left">{row.name}</th>
              <td>{row.matches ? number(row.matches) : ""}</td><td><strong>{row.rating}</strong></td>
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
    <p class="soft">{t("rating.about")}</p>
    <a class="button primary" href="#/quick/{place.pool}">{t("quick.title")}</a>
  {:catch error}
    <Failure text={explain(error)} />
  {/await}
</Page>
