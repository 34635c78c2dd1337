<!-- Steps through a finished game on the table. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import Holdings from "../coach/Holdings.svelte";
  import { boardRoute } from "../coach/links";
  import { ask } from "../device/ask";
  import { startPractice } from "../device/saved";
  import { randomKey } from "../device/storage.svelte";
  import { GAMES } from "../games";
  import type { DealReview, MoveChance, TableState } from "../../generated/messages";
  import { money, percent, say, t, viewing } from "../i18n.svelte";
  import { explain, report } from "../notices.svelte";
  import { goAfter, goBack, remembered, route } from "../route.svelte";
  import { shortcuts } from "../table/keys";
  import TableScreen from "../table/TableScreen.svelte";
  import Failure from "../ui/Failure.svelte";
  import Icon from "../ui/Icon.svelte";
  import IconButton from "../ui/IconButton.svelte";
  import Sheet from "../ui/Sheet.svelte";
  import Toggle from "../ui/Toggle.svelte";
  import Share from "./Share.svelte";
  import type { Reviewed } from "./sharing";
  import Summary from "./Summary.svelte";

  let { game, frames }: { game: Reviewed; frames: TableState[] } = $props();
  const { record, seat, names, id, imported, shared, watched, spectated } = untrack(() => game);
  const { moveWords, narrate } = untrack(() => GAMES[frames[0].settings.game]);
  const others = untrack(() => frames.at(-1)!.faces!.slice(1));
  const tellsMore = imported
    ? others.some((cards) => !cards.includes("??"))
    : !JSON.stringify(record).includes("??");
  const hasNoHero = imported?.hero === null || !!spectated;
  viewing.another = !!shared || hasNoHero;
  onDestroy(() => (viewing.another = false));

  const asked = untrack(() => Math.min(Number.parseInt(route()[2]), frames.length - 1));
  const place = remembered({
    at: Math.max(0, asked || 0),
    faceUp: !!watched,
    summary: Number.isNaN(asked) && !watched && !spectated,
  });
  const { at, faceUp } = $derived(place);
  let verdict = $state.raw<DealReview>();
  let failure = $state("");
  let showsHoldings = $state(false);
  if (!hasNoHero)
    ask("review", { record, seat, result: imported?.net?.[seat] }).then(
      (answer) => (verdict = answer),
      (error) => (failure = explain(error)),
    );
  let chances = $state.raw<MoveChance[]>([]);
  if (watched) ask("chances", { record, seat }).then((answer) => (chances = answer), report);

  const frame = $derived(spectated ? { ...frames[at], you: null, own: null } : frames[at]);
  const table = $derived(faceUp ? frame : { ...frame, faces: undefined });
  const link = {
    get state() {
      return table;
    },

    move() {},
    next() {},
    leave() {},
  };
  const decision = $derived(verdict?.decisions.find(({ index }) => index === at));
  const chance = $derived(chances.find(({ index }) => index === at));
  const finding = $derived(verdict?.findings.find(({ index }) => index === at));

  const jump = (index: number) => (place.at = Math.max(0, Math.min(frames.length - 1, index)));
  function playOn() {
    const started = startPractice(
      "practice",
      ask("play-on", { record, seat, names, moves: at, seed: randomKey() }),
    );
    goAfter(started.then(() => `${route()[0]}/${route()[1]}/on`)).catch(report);
  }
  const analyse = () =>
    goAfter(ask("spot", { record, seat, moves: at }).then((spot) => boardRoute(spot, game))).catch(report);
</script>

<svelte:window onkeydown={shortcuts({ arrowleft: () => jump(at - 1), arrowright: () => jump(at + 1) })} />

<TableScreen {link} onback={goBack} subtitle={t("review.step", { step: at, steps: frames.length - 1 })}>
  {#snippet tools()}
    {#if !hasNoHero && table.phase === "playing"}
      <IconButton icon="cards" label={t("holdings.title")} onclick={() => (showsHoldings = true)} />
    {/if}
    {#if decision}<IconButton icon="progress" label={t("analyse.open")} onclick={analyse} />{/if}
  {/snippet}
  {#snippet controls()}
    <p class={["note", { finding }]} role="status">
      {#if chance}
        <strong>{t("review.theirs", { name: names[chance.seat], move: moveWords(chance.move) })}</strong>
        {t("watch.chance", { chance: percent(chance.chance) })}
        {#if chance.best_chance > chance.chance}
          {t("watch.best", { move: moveWords(chance.best), chance: percent(chance.best_chance) })}
        {/if}
      {:else if decision && verdict}
        <strong>
          {t(shared ? "review.theirs" : "review.yours", {
            name: names[seat],
            move: moveWords(decision.move),
          })} ·
          {decision.move === decision.best
            ? t("review.agrees")
            : t("review.best", { move: moveWords(decision.best) })}
        </strong>
        {finding ? say(finding) : ""}
      {:else}
        {narrate(table) || t("table.no-moves")}
      {/if}
    </p>
    <input type="range" min="0" max={frames.length - 1} aria-label={t("review.move")} bind:value={place.at} />
    <div class="row">
      <button class="button grow" onclick={() => (place.summary = true)}>{t("review.summary")}</button>
      <button class="button grow on" disabled={table.phase !== "playing" || spectated} onclick={playOn}>
        {t("review.play-on")}
      </button>
      <button class="button step" aria-label={t("review.previous")} onclick={() => jump(at - 1)}>
        <Icon name="back" />
      </button>
      <button class="button primary step" aria-label={t("review.next")} onclick={() => jump(at + 1)}>
        <Icon name="forward" />
      </button>
    </div>
  {/snippet}
</TableScreen>

{#if showsHoldings}
  <Holdings {table} at={{ record, seat, moves: at }} onclose={() => (showsHoldings = false)} />
{/if}
{#if place.summary}
  <Sheet title={t("review.open")} onclose={() => (place.summary = false)}>
    {#if shared && !watched}<p class="soft">{t("review.shared-by", { name: names[seat] })}</p>{/if}
    {#if imported?.rake}<p class="soft">{t("review.rake", { chips: money(imported.rake) })}</p>{/if}
    {#if hasNoHero}
      <p>{t(spectated ? "review.spectated" : "review.no-hero")}</p>
    {:else if verdict}
      <Summary {verdict} onjump={(index) => ((place.summary = false), jump(index))} />
      {#if id && verdict.findings.length}
        <a class="button" href="#/drill/deal/{encodeURIComponent(id)}">{t("drill.deal")}</a>
      {/if}
    {:else if !failure}<p class="soft" role="status">{t("review.thinking")}</p>{/if}
    <Failure text={failure} />
    {#if tellsMore}<Toggle label={t("review.face-up")} bind:checked={place.faceUp} />{/if}
    <button class="button primary" onclick={() => (place.summary = false)}>{t("review.step-through")}</button>
    {#if !spectated}<Share {game} />{/if}
  </Sheet>
{/if}

<style>
  .note {
    display: grid;
    align-content: center;
    min-height: 4.4em;
    padding: 0 8px;
    border-radius: 12px;
    background: var(--sunken);
    font-size: clamp(0.76 * var(--rem), 1.9dvh, 0.95 * var(--rem));
    line-height: 1.2;
    text-align: center;
  }
  .finding {
    background: #fff6df;
    color: #2a1d02;
  }
  input {
    height: 44px;
    margin: -6px 0;
  }
  .step {
    width: 54px;
  }
  .button.grow {
    flex: 1 1 auto;
    font-size: calc(0.88 * var(--rem));
  }
  @media (max-height: 480px) {
    .step {
      width: var(--touch);
    }
    .button.grow {
      font-size: calc(0.76 * var(--rem));
    }
  }
</style>
