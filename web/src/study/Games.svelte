<!-- The player's past games, a page at a time. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { copyImported } from "../device/imports";
  import { preferences } from "../device/preferences.svelte";
  import type { Totals } from "../device/statistics";
  import { newestGames, readTotals, storage, type PastGame } from "../device/storage.svelte";
  import { GAME_NAMES, GAMES, variant } from "../games";
  import { date, gain, t } from "../i18n.svelte";
  import { report } from "../notices.svelte";
  import { session, synchronise } from "../online/account.svelte";
  import { gamesAt } from "../online/api";
  import { hasServer, remembered, restoreScroll } from "../route.svelte";
  import Choice from "../ui/Choice.svelte";
  import Icon from "../ui/Icon.svelte";
  import Page from "../ui/Page.svelte";
  import Import from "./Import.svelte";
  import Imports from "./Imports.svelte";
  import Statistics from "./Statistics.svelte";
  import Watched from "./Watched.svelte";

  let { id }: { id: string } = $props();
  const PAGE = 30;
  const place = remembered({ kind: preferences.game as string, shown: PAGE });
  let listed = $state.raw<{ kind: string; games: PastGame[]; totals: Totals }>();
  const kind = $derived(listed?.kind);
  const games = $derived(listed?.games.slice(0, place.shown) ?? []);
  const players = $derived(kind === "imported" ? games[0]?.settings.game : undefined);
  const count = $derived(listed?.totals.lists[listed.kind]?.games ?? 0);
  const show = (kind: string) => Object.assign(place, { kind, shown: PAGE });

  // An imported amount with no currency says what it is.
  const against = ({ imported, ...game }: PastGame) =>
    imported && !imported.unit.symbol
      ? t(imported.tournament ? "leaks.tournament" : "leaks.play-money")
      : t(game.source === "bots" ? `level.${game.settings.level}` : `games.${game.source}`);
  const importedIn = (totals: Totals) => totals.lists.imported?.games ?? 0;

  async function load(kind: string, shown: number) {
    const most = kind === "imported" ? Infinity : shown; // their statistics need them all
    const [games, totals] = await Promise.all([newestGames(kind, 0, most), readTotals()]);
    if (kind !== place.kind || shown !== place.shown) return;
    if (!listed) restoreScroll();
    else if (importedIn(totals) > importedIn(listed.totals)) show("imported");
    listed = { kind, games, totals };
  }

  $effect(() => {
    const { kind, shown } = (void storage.revision, place);
    untrack(() => load(kind, shown)).catch(report);
  });
  // With no network, what the device has is shown all the same.
  if (hasServer && navigator.onLine) {
    void synchronise();
    gamesAt("imported")
      .then(copyImported)
      .catch(() => {});
  }
</script>

<Page title={t(id === "data" ? "tile.data" : "tile.games")}>
  {#if id === "data"}<Import />{/if}
  <Watched />
  <Choice
    label={t("options.game")}
    hideLabel
    options={[...GAME_NAMES, "imported"]}
    bind:value={() => place.kind, show}
    text={(kind) => t(kind === "imported" ? "games.imported" : `game.${kind}`)}
  />
  {#if games.length}
    <section class="panel stack" aria-label={t("games.statistics")}>
      {#if players}
        {#await GAMES[players].opponents?.() then part}{#if part}<part.default
              games={listed!.games}
            />{/if}{/await}
        <Imports games={listed!.games} />
      {:else}<Statistics name={games[0].settings.game} totals={listed!.totals} />{/if}
    </section>
    <ul class="plain-list panel">
      {#each games as game (game.id)}
        <li>
          <svelte:element
            this={game.record ? "a" : "div"}
            class="row game"
            href={game.record && `#/review/${encodeURIComponent(game.id)}`}
          >
            <span class="grow">
              <strong>{variant(game.settings)} · {against(game)}</strong>
              <span class="soft">
                {game.time ? date(game.time, game.imported && "UTC") : ""}{game.points
                  ? ` · ${t("points", { n: game.points })}`
                  : ""}
              </span>
            </span>
            <strong class={{ good: game.result > 0, bad: game.result < 0 || !game.record }}>
              {game.record ? gain(game.result, game.imported?.unit) : t("games.abandoned")}
            </strong>
            {#if game.record}<Icon name="forward" size={16} />{/if}
          </svelte:element>
        </li>
      {/each}
    </ul>
    {#if count > games.length}<button class="button" onclick={() => (place.shown += PAGE)}>
        {t("games.more")}
      </button>{/if}
  {:else if listed}
    <p class="panel soft empty">
      {t(session.syncing ? "loading" : kind === "imported" ? "games.none-imported" : "games.none")}
    </p>
  {/if}
  {#if id !== "data"}<Import />{/if}
</Page>

<style>
  ul {
    padding: 0 14px;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  li :global(.game) {
    min-height: var(--touch);
    padding: 10px 0;
    color: inherit;
    text-decoration: none;
  }
  .grow {
    display: grid;
  }
  .empty {
    padding: 40px 20px;
    text-align: center;
  }
</style>
