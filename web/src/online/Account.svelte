<script lang="ts">
  import { GUEST } from "../device/owners";
  import { read, storage } from "../device/storage.svelte";
  import type { RatingBoard } from "../../generated/messages";
  import { t } from "../i18n.svelte";
  import { report } from "../notices.svelte";
  import CopyLink from "../ui/CopyLink.svelte";
  import Page from "../ui/Page.svelte";
  import { session, signOut, synchronise } from "./account.svelte";
  import AccountChange, { type Kind } from "./AccountChange.svelte";
  import { api, playerToken } from "./api";
  import Blocked from "./Blocked.svelte";
  import DeviceLink from "./DeviceLink.svelte";
  import Matches from "./Matches.svelte";
  import { POOL_NAMES } from "./pools";
  import RatingChart from "./RatingChart.svelte";
  import SignIn from "./SignIn.svelte";
  import { guestsBelongings, offerGuest } from "./signing";
  import Standings from "./Standings.svelte";

  let sheet = $state<Kind | "link" | null>(null);
  const close = () => (sheet = null);
  let guestGames = $state(0);
  let uncounted = $state(0);

  // A browser's cookie may have outlived its storage. Offline, the account as it was last seen is shown.
  void playerToken().then(synchronise);

  $effect(() => void (storage.owner, close()));
  $effect(() => {
    const { owner } = (void storage.revision, storage);
    if (owner === GUEST) return void (guestGames = uncounted = 0);
    Promise.all([guestsBelongings(), read<number>("uncounted")]).then(([{ games }, points = 0]) => {
      if (owner === storage.owner) [guestGames, uncounted] = [games, points];
    }, report);
  });
</script>

{#snippet opener(kind: Kind)}
  <button class={["button", { bad: kind === "delete" }]} onclick={() => (sheet = kind)}>
    {t(`account.${kind}`)}
  </button>
{/snippet}

<Page title={session.account?.name ?? t("account.title")}>
  {#if session.recovery}
    <section class="panel stack recovery" {@attach () => scrollTo(0, 0)}>
      <h2>{t("recovery.code")}</h2>
      <p role="status">{t("recovery.about")}</p>
      <CopyLink link={session.recovery} label={t("recovery.copy")} stacked />
      <button class="button primary" onclick={() => (session.recovery = "")}>{t("recovery.saved")}</button>
    </section>
  {/if}
  {#key storage.owner}
    {#if session.account}
      <div class="panel">
        <Standings standings={session.account.standings} />
        {#if uncounted}<p class="soft">{t("account.uncounted", { n: uncounted })}</p>{/if}
      </div>
      {#each POOL_NAMES as pool (pool)}
        {#await api<RatingBoard>(`ratings?pool=${pool}`).catch(() => null) then board}
          {#if board?.history.length}<RatingChart {board} />{/if}
        {/await}
      {/each}
      <Matches />
      <a class="button primary" href="#/games">{t("account.games")}</a>
      <a class="button" href="#/board">{t("tile.board")}</a>
    {:else}
      {#if storage.owner !== GUEST}<p class="panel">{t("link.done-guest")}</p>{/if}
      <SignIn />
    {/if}
  {/key}
  {#if guestGames}
    <button class="button" onclick={() => offerGuest().catch(report)}>
      {t("account.claim", { n: guestGames })}
    </button>
  {/if}
  <button class="button" onclick={() => (sheet = "link")}>{t("link.another")}</button>
  {#if storage.owner !== GUEST}
    <button class="button" onclick={() => signOut().catch(report)}>{t("account.sign-out")}</button>
  {/if}
  <Blocked />
  {#if session.account}
    <section class="panel stack">
      <h2>{t("account.title")}</h2>
      {@render opener("change-password")}
      {@render opener("new-recovery")}
      <a class="button" href="api/account/export?account={session.account.id}" download>
        {t("account.export")}
      </a>
      {@render opener("delete")}
    </section>
  {/if}
</Page>

{#if sheet === "link"}<DeviceLink onclose={close} />
{:else if sheet && session.account}<AccountChange kind={sheet} onclose={close} />{/if}

<style>
  .recovery {
    border-color: var(--accent);
  }
</style>
