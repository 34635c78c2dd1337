<script lang="ts">
  import { preferences } from "../device/preferences.svelte";
  import { GAME_NAMES, GAMES } from "../games";
  import GameChoice from "../games/GameChoice.svelte";
  import type { GameName } from "../../generated/messages";
  import { t } from "../i18n.svelte";
  import { remembered } from "../route.svelte";
  import Page from "../ui/Page.svelte";

  const KEY = "twobad position";

  /** What this tab was setting up when it was reloaded. A browser may refuse to keep it. */
  function stored(): { game?: GameName; drafts?: Record<string, object> } {
    try {
      const { entry, ...kept } = JSON.parse(sessionStorage.getItem(KEY)!);
      return entry === history.state.entry.id ? kept : {};
    } catch {
      return {};
    }
  }

  const { game = preferences.game, drafts } = stored();
  const place = remembered({
    game,
    drafts: Object.fromEntries(
      GAME_NAMES.map((name) => [name, { ...GAMES[name].draft(), ...drafts?.[name] }]),
    ),
  });
  const entry = history.state.entry.id;
  $effect(() => {
    const text = JSON.stringify({ entry, ...place });
    try {
      sessionStorage.setItem(KEY, text);
    } catch {
      // It then lasts until the next reload.
    }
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
