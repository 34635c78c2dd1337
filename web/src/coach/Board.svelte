<!-- The analysis board: each move of a position, refined for as long as it is looked at. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { ask } from "../device/ask";
  import { randomKey } from "../device/storage.svelte";
  import { GAMES } from "../games";
  import type { Advice, Spot } from "../../generated/messages";
  import { gain, money, percent, t } from "../i18n.svelte";
  import { explain, report } from "../notices.svelte";
  import { go, goBack, linkTo } from "../route.svelte";
  import { showIn } from "../study/money.svelte";
  import { unpack, type Reviewed } from "../study/sharing";
  import TableScreen from "../table/TableScreen.svelte";
  import CopyLink from "../ui/CopyLink.svelte";
  import Failure from "../ui/Failure.svelte";
  import IconButton from "../ui/IconButton.svelte";
  import Page from "../ui/Page.svelte";
  import Sheet from "../ui/Sheet.svelte";
  import Holdings from "./Holdings.svelte";
  import { boardRoute } from "./links";

  let { id }: { id: string } = $props();
  let linked = $state.raw<Reviewed>();
  showIn(() => linked?.imported?.unit);
  let spot = $state.raw<Spot>();
  let advice = $state.raw<Advice>();
  let failure = $state("");
  let sheet = $state<"share" | "chart" | "holdings" | null>(null);
  let gone = false;
  onDestroy(() => (gone = true));

  const game = $derived(spot && GAMES[spot.state.settings.game]);
  const tenths = (figure: number) => Math.round(10 * figure) / 10;
  const NAMED = 3;

  function verdict({ options, best }: Advice): string {
    if (best === null) return t("analyse.playing-out");
    const others = options.filter(({ move }) => move !== best).sort((a, b) => a.behind! - b.behind!);
    const close = [best, ...others.filter(({ close }) => close).map(({ move }) => move)].map(game!.moveWords);
    if (close.length > NAMED) return t("analyse.many-close", { move: close[0], n: close.length - 1 });
    if (close.length > 1) return t("analyse.close", { moves: close.join(" / ") });
    if (!others.length) return t("analyse.only", { move: close[0] });
    const [lead, error] = [others[0].behind!, others[0].behind_error!].map((it) => money(tenths(it)));
    return t("analyse.best", { move: close[0], lead, error });
  }

  const link = {
    get state() {
      return spot?.state ?? null;
    },
    move() {},
    next() {},
    leave() {},
  };

  async function open() {
    const { record, seat, names } = (linked = unpack(untrack(() => id)));
    spot = await ask("spot", { record, seat, names, moves: (record.moves as string[]).length });
    while (spot.state.turn === spot.state.you && !gone && !advice?.done) {
      advice = await ask("advise", { record, seat, trials: advice?.trials ?? null });
    }
  }
  open().catch((error) => (failure = explain(error)));

  let trying = false;
  async function tryMove(move: string) {
    if (trying) return;
    trying = true;
    await ask("try", { record: spot!.record, seat: spot!.seat, move, seed: randomKey() }).then(
      (next) => gone || go(boardRoute(next, linked)),
      report,
    );
    trying = false;
  }
</script>

{#if spot && game}
  <TableScreen
    {link}
    onback={goBack}
    subtitle={advice?.deals ? t("analyse.deals", { n: advice.deals }) : t("analyse.title")}
  >
    {#snippet tools()}
      {#if game.chart && advice}
        <IconButton icon="grid" label={t("chart.spot")} onclick={() => (sheet = "chart")} />
      {/if}
      {#if advice}
        <IconButton icon="cards" label={t("holdings.title")} onclick={() => (sheet = "holdings")} />
      {/if}
      <IconButton icon="share" label={t("analyse.share")} onclick={() => (sheet = "share")} />
    {/snippet}
    {#snippet controls()}
      {#if advice}
        <div class={["advice", { money: linked?.imported }]} data-deals={advice.deals}>
          <!-- It changes with every answer, so a screen reader hears only the last. -->
          <p class="verdict" role="status" aria-busy={!advice.done}>{verdict(advice)}</p>
          <div class="option heading" aria-hidden="true">
            <span>{t("analyse.tap")}</span><span>{t("level.master")}</span><span>{t("analyse.earns")}</span>
          </div>
          <ul class="plain-list">
            {#each advice.options as { move, probability, expected, error, close } (move)}
              <li>
                <button
                  class={["option", { best: close || move === advice.best }]}
                  style:--share={percent(probability)}
                  onclick={() => tryMove(move)}
                >
                  <strong>{game.moveWords(move)}</strong>
                  <span><span class="unseen">{t("level.master")}</span> {percent(probability)}</span>
                  <span>
                    <span class="unseen">{t("analyse.earns")}</span>
                    {#if expected === null}…{:else}<b>{gain(tenths(expected))}</b>
                      <small>±{money(tenths(error!))}</small>{/if}
                  </span>
                </button>
              </li>
            {/each}
          </ul>
        </div>
      {:else if failure}
        <Failure text={failure} />
      {:else if spot!.state.turn === spot!.state.you}
        <p class="soft" role="status">{t("loading")}</p>
      {:else}
        <button class="button primary" onclick={goBack}>{t("analyse.undo")}</button>
      {/if}
    {/snippet}
  </TableScreen>
  {#if sheet === "share"}
    <Sheet title={t("analyse.share")} onclose={() => (sheet = null)}>
      <p class="soft">{t("analyse.about")}</p>
      <CopyLink link={linkTo(boardRoute(spot, linked))} />
    </Sheet>
  {:else if sheet === "holdings"}
    <Holdings
      table={spot.state}
      at={{ record: spot.record, seat: spot.seat, moves: (spot.record.moves as string[]).length }}
      onclose={() => (sheet = null)}
    />
  {:else if sheet === "chart"}
    <Sheet title={t("chart.spot")} onclose={() => (sheet = null)}>
      {#await Promise.all([game.chart!(), ask("chart", { record: spot.record, seat: spot.seat })])}
        <p class="soft" role="status">{t("loading")}</p>
      {:then [{ default: Grid }, chart]}<Grid {chart} />{:catch error}<Failure
          text={explain(error)}
        />{/await}
    </Sheet>
  {/if}
{:else}
  <Page title={t("analyse.title")}>
    {#if failure}<Failure text={failure} />{:else}<p class="soft" role="status">{t("loading")}</p>{/if}
  </Page>
{/if}

<style>
  .advice {
    overflow: hidden;
    border-radius: 12px;
    background: var(--sunken);
  }
  .verdict {
    display: grid;
    align-content: center;
    min-height: 2.7em;
    padding: 0 10px;
    border-bottom: 1px solid var(--line);
    font-size: calc(0.82 * var(--rem));
    font-weight: 600;
    line-height: 1.15;
    text-align: center;
  }
  ul {
    /* Half a row shows, which says that there is more. */
    height: clamp(66px, 24dvh - 2.2 * var(--rem), 242px);
    overflow-y: auto;
  }
  .option {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 3.6em 6.6em;
    align-items: center;
    gap: 6px;
    width: 100%;
    padding: 0 10px;
    font-size: calc(0.9 * var(--rem));
    text-align: right;
  }
  .money .option {
    grid-template-columns: minmax(0, 1fr) 3.6em 8.4em;
  }
  .option > * {
    position: relative;
  }
  .option > :first-child {
    text-align: left;
  }
  .heading {
    padding-block: 3px;
    color: var(--soft);
  }
  .heading span {
    font-size: calc(0.76 * var(--rem));
  }
  button {
    min-height: 44px;
    border-top: 1px solid var(--line);
    outline-offset: -3px;
    background: linear-gradient(90deg, #ffffff1c var(--share), #0000 0);
  }
  .best b {
    color: var(--accent);
  }
</style>
