<!-- Seeking a quick match. `id` is the pool. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { preferences } from "../device/preferences.svelte";
  import { variant } from "../games";
  import type { Seeking } from "../../generated/messages";
  import { t } from "../i18n.svelte";
  import { isProblem, toast } from "../notices.svelte";
  import { goBack, replaceRoute } from "../route.svelte";
  import Backs from "../table/Backs.svelte";
  import Failure from "../ui/Failure.svelte";
  import Page from "../ui/Page.svelte";
  import { session } from "./account.svelte";
  import { asPlayer } from "./api";
  import { Polled } from "./polling.svelte";
  import { POOL_NAMES, POOLS } from "./pools";

  let { id }: { id: string } = $props();
  const pool = untrack(() => (POOL_NAMES.includes(id) ? id : POOL_NAMES[0]));
  const settings = POOLS[pool];
  const guest = `${t("quick.guest")} ${100 + Math.floor(900 * Math.random())}`;
  let name = preferences.name || guest;
  let bots = $state(false);
  let isSeated = false;

  async function ask(): Promise<Seeking> {
    try {
      return await asPlayer<Seeking>("seek", { pool, name, bots });
    } catch (error) {
      const isUnfit = isProblem(error, "table.bad-name") || isProblem(error, "server.name-reserved");
      if (!isUnfit || name === guest) throw error;
      name = guest;
      return ask();
    }
  }

  const seek = new Polled(ask, 1000);

  $effect(() => {
    if (!seek.value?.code) return;
    isSeated = true;
    replaceRoute(`t/${seek.value.code}`);
  });

  async function giveUp() {
    await seek.stop();
    const { code } = await asPlayer<Seeking>("seek", {}, "DELETE");
    if (!code) return;
    toast(t("quick.too-late"));
    location.hash = `#/t/${code}`;
  }
  onDestroy(() => void (isSeated || giveUp().catch(() => {})));
</script>

<Page title={t("quick.title")}>
  <section class="panel stack">
    <div class="cards" aria-hidden="true"><Backs count={4} kept={4} /></div>
    <h2>{t(`game.${settings.game}`)} · {variant(settings)}</h2>
    <p class="soft">
      {settings.deals
        ? t("options.n-deals", { n: settings.deals })
        : t("friends.seats", { n: settings.seats })} ·
      {t("quick.clock", { n: settings.clock })}
    </p>
    <p role="status">{t("quick.seeking")}</p>
    {#if seek.value && !seek.failure}
      <p class="soft">
        {t("quick.others", { n: Math.max(0, seek.value.seekers - 1) })} ·
        {t("quick.bots-in", { n: Math.ceil(seek.value.seconds) })}
      </p>
    {/if}
    <Failure text={seek.failure} />
    <button class="button primary" disabled={bots} onclick={() => ((bots = true), seek.refresh())}>
      {t("quick.bots-now")}
    </button>
    <button class="button" onclick={goBack}>{t("cancel")}</button>
  </section>
  <p class="soft">{t(session.account ? "quick.rated" : "quick.unrated")}</p>
</Page>

<style>
  section,
  p {
    text-align: center;
  }
  .cards {
    justify-self: center;
    margin: 8px 0 26px;
    font-size: 30px;
    animation: sway 1.6s ease-in-out infinite alternate;
  }
  @keyframes sway {
    from {
      rotate: -5deg;
    }
    to {
      rotate: 5deg;
    }
  }
</style>
