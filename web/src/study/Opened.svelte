<!-- Replays a game for review, or plays on from it. One that no longer replays is still shown, as it was written down. -->
<script lang="ts">
  import { ask } from "../device/ask";
  import { t } from "../i18n.svelte";
  import { explain } from "../notices.svelte";
  import { route } from "../route.svelte";
  import Play from "../screens/Play.svelte";
  import Failure from "../ui/Failure.svelte";
  import Page from "../ui/Page.svelte";
  import { showIn } from "./money.svelte";
  import Review from "./Review.svelte";
  import type { Reviewed } from "./sharing";

  let { find }: { find: () => Promise<Reviewed> } = $props();
  let game = $state.raw<Reviewed>();
  showIn(() => game?.imported?.unit);

  async function replay() {
    game = await find();
    if (route()[2] === "on") return;
    return ask("frames", {
      record: game.record,
      seat: game.seat,
      names: game.names,
      net: game.imported?.net,
      pots: game.imported?.pots,
    });
  }
  const replayed = Promise.resolve().then(replay);
</script>

{#await replayed}
  <Page title={t("review.open")}><p class="soft" role="status">{t("loading")}</p></Page>
{:then frames}
  {#if frames}<Review game={game!} {frames} />{:else}<Play id="practice" />{/if}
{:catch error}
  <Page title={t("review.open")}>
    <Failure text={explain(error)} />
    {#each game?.record ? ["hands", "moves", "payoffs"] : [] as part (part)}
      <section class="panel">
        <h2>{t(`review.${part}`)}</h2>
        <p>{[game!.record![part]].flat().join(" · ")}</p>
      </section>
    {/each}
  </Page>
{/await}
