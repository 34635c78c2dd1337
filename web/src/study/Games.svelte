<!-- The player's profile: this device's games, with their account's from any other. -->
<script lang="ts">
  import { preferences } from "../device/preferences.svelte";
  import { addGames, allGames, change, storage, type PastGame } from "../device/storage.svelte";
  import { GAME_NAMES, GAMES, variant } from "../games";
  import { date, t } from "../i18n.svelte";
  import { accountGames } from "../online/account.svelte";
  import { gamesAt } from "../online/api";
  import { hasServer } from "../route.svelte";
  import Choice from "../ui/Choice.svelte";
  import Icon from "../ui/Icon.svelte";
  import Page from "../ui/Page.svelte";
  import Import from "./Import.svelte";
  import { amount } from "./importing";
  import Statistics from "./Statistics.svelte";

  const PAGE = 30;
  let kind = $state<string>(preferences.game);
  let local = $state.raw<PastGame[]>();
  let remote = $state.raw<PastGame[]>([]);
  let shown = $derived((void kind, PAGE));

  const kindOf = (game: PastGame) => (game.source === "imported" ? "imported" : game.settings.game);
  const all = $derived([...new Map([...remote, ...(local ?? [])].map((game) => [game.id, game])).values()]);
  const games = $derived(all.filter((game) => kindOf(game) === kind).sort((a, b) => b.time - a.time));
  const against = (game: PastGame) =>
    t(game.source === "bots" ? `level.${game.settings.level}` : `games.${game.source}`);
  const importedIn = (some: PastGame[]) => some.filter(({ imported }) => imported).length;

  async function load() {
    const fresh = await allGames();
    if (local && importedIn(fresh) > importedIn(local)) kind = "imported";
    local = fresh;
  }

  $effect(() => void (storage.revision, load()));
  // With no network, what the device has is shown all the same.
  if (hasServer && navigator.onLine) {
    accountGames().then(
      (games) => (remote = games),
      () => {},
    );
    gamesAt("imported")
      .then((games) => change((changes) => addGames(changes, games)))
      .catch(() => {});
  }
</script>

<Page title={t("tile.games")}>
  <Import />
  <Choice
    label={t("options.game")}
    hideLabel
    options={[...GAME_NAMES, "imported"]}
    bind:value={kind}
    text={(kind) => t(kind === "imported" ? "games.imported" : `game.${kind}`)}
  />
  {#if games.length}
    <section class="panel stack" aria-label={t("games.statistics")}>
      {#if kind === "imported"}{#await GAMES[games[0].settings.game].opponents?.() then part}{#if part}<part.default
              {games}
            />{/if}{/await}{:else}<Statistics {games} />{/if}
    </section>
    <ul class="plain-list panel">
      {#each games.slice(0, shown) as game (game.id)}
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
              {game.record ? amount(game.result, game.imported?.unit) : t("games.abandoned")}
            </strong>
            {#if game.record}<Icon name="forward" size={16} />{/if}
          </svelte:element>
        </li>
      {/each}
    </ul>
    {#if games.length > shown}<button class="button" onclick={() => (shown += PAGE)}>
        {t("games.more")}
      </button>{/if}
  {:else if local}
    <p class="panel soft empty">{t(kind === "imported" ? "games.none-imported" : "games.none")}</p>
  {/if}
</Page>

<style>
  ul {
    padding: 0 14px;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  li :global(.game) {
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
