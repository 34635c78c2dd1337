<!-- The way back to all that the player has left open: seats, events, a score pad, the other game. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { online } from "svelte/reactivity/window";
  import { preferences } from "../device/preferences.svelte";
  import { isOpen, readTable } from "../device/saved";
  import { read } from "../device/storage.svelte";
  import { GAME_NAMES, GAMES, variant } from "../games";
  import type { Unfinished } from "../games/game";
  import { t } from "../i18n.svelte";
  import { session } from "../online/account.svelte";
  import { hasServer } from "../route.svelte";
  import { arming } from "../ui/taps";

  async function onServer() {
    // Only someone who has been online can hold a seat.
    if (!hasServer || !online.current || !(session.account || (await read("token")))) return;
    const { held, ...parts } = await import("../online/held");
    return { ...(await held()), ...parts };
  }

  async function onDevice() {
    const found: Unfinished[] = [];
    for (const game of GAME_NAMES) {
      const [table, own] = [await readTable(game), await GAMES[game].unfinished?.()];
      if (own) found.push(own);
      if (!isOpen(table)) continue;
      const title = `${t(`game.${game}`)} · ${variant(table.state.settings)}`;
      found.push({ path: `play/${game}`, title, about: t("home.against-bots") });
    }
    return found;
  }

  let shared = $state.raw<Awaited<ReturnType<typeof onServer>>>();
  let kept = $state.raw<Unfinished[]>([]);
  // The chosen game's own table has the main button.
  const others = $derived(kept.filter(({ path }) => path !== `play/${preferences.game}`));
  const count = $derived(
    others.length + (shared ? shared.tables.length + shared.events.length + shared.clubs.length : 0),
  );

  function look() {
    if (document.hidden && shared) return;
    onServer().then(
      (found) => (shared = found),
      () => {},
    );
  }

  $effect(() => {
    void online.current;
    untrack(look);
    const timer = setInterval(look, 30_000);
    return () => clearInterval(timer);
  });
  $effect(
    () =>
      void onDevice().then(
        (found) => (kept = found),
        () => {},
      ),
  );
</script>

<svelte:document onvisibilitychange={look} />

{#if count}
  <section class="panel stack" aria-labelledby="waiting" {@attach arming(400)}>
    <h3 id="waiting">{t("home.waiting")}</h3>
    {#if shared}
      {#each shared.tables as table (table.code)}<shared.TableRow {table} own />{/each}
      {#each shared.events as event (event.code)}<shared.EventRow {event} />{/each}
      {#each shared.clubs as club (club.code)}<shared.ClubNews {club} />{/each}
      {#if shared.more}<a class="button" href="#/friends">{t("home.more-tables", { n: shared.more })}</a>{/if}
    {/if}
    {#each others as { path, title, about } (path)}
      <div class="row listed">
        <div class="grow">
          <strong>{title}</strong>
          <p class="soft">{about}</p>
        </div>
        <a class="button" href="#/{path}">{t("home.resume")}</a>
      </div>
    {/each}
  </section>
{/if}

<style>
  section {
    grid-column: 1 / -1;
    gap: 8px;
    padding-block: 12px;
    border-color: var(--accent);
    box-shadow: var(--shadow);
  }
</style>
