<script lang="ts">
  import { untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import Cards from "../../cards/Cards.svelte";
  import Fan from "../../cards/Fan.svelte";
  import { preferences } from "../../device/preferences.svelte";
  import { gain, money, number, say, t } from "../../i18n.svelte";
  import { toast } from "../../notices.svelte";
  import Backs from "../../table/Backs.svelte";
  import Between from "../../table/Between.svelte";
  import Cloth from "../../table/Cloth.svelte";
  import Dock from "../../table/Dock.svelte";
  import type { TableProps } from "../game";
  import HintButton from "../../table/HintButton.svelte";
  import { focusMainButton, shortcuts } from "../../table/keys";
  import { pause, place } from "../../table/motion";
  import Seat from "../../table/Seat.svelte";
  import { isSlow, togglePremove } from "../../table/slow";
  import { chairName } from "../../table/words";
  import { confirm } from "../../ui/confirm.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { arming } from "../../ui/taps";
  import type { Chosen } from "./choices";
  import Pile from "./Pile.svelte";
  import Result from "./Result.svelte";
  import Shortcuts from "./Shortcuts.svelte";
  import { setName } from "./words";

  let { link, table, controls: given, onguide }: TableProps = $props();
  const isRoomy = new MediaQuery("(min-width: 900px) and (min-height: 760px)");
  let picked = $state<string[]>([]);
  let hinted = $state("");

  const view = $derived(table.bigtwo!);
  const over = $derived(view.winner !== null);
  const yourTurn = $derived(table.turn !== null && table.turn === table.you);
  const step = $derived(table.step);
  let advised = $derived((void step, ""));
  const selected = $derived(picked.filter((card) => view.hand.includes(card)));
  const playable = $derived(view.sets.filter((set) => !set.refusal));
  const chosen = $derived(
    view.sets.find(
      ({ cards }) => cards.length === selected.length && cards.every((card) => selected.includes(card)),
    ),
  );
  const dimmed = $derived(
    yourTurn ? view.hand.filter((card) => !playable.some(({ cards }) => cards.includes(card))) : [],
  );

  const holdsHand = (order: string) => view.hand.every((card) => order.includes(card));
  const arranged = $derived(preferences.arranged.find(holdsHand) ?? "");
  const dealt = $derived(
    view.history.reduce(
      (n, { chair, set }) => n + (chair === table.you ? (set?.cards.length ?? 0) : 0),
      view.hand.length,
    ),
  );

  const hand = $derived.by(() => {
    const suits = table.settings.rules!.suits as string;
    const position = {
      rank: () => 0,
      suit: (card: string) => suits.indexOf(card[1]),
      hand: (card: string) => arranged.indexOf(card),
    }[preferences.order];
    return view.hand.toSorted((a, b) => position(a) - position(b));
  });

  /** Why the main button cannot play the selection, if it cannot. */
  const obstacle = $derived.by(() => {
    if (table.you !== null && view.places[table.you]) return t(`place.${view.places[table.you]}`);
    if (table.arranged?.paused) return t("event.paused");
    if (!yourTurn)
      return table.turn === null ? "" : t("table.waiting-for", { name: chairName(table, table.turn) });
    if (!selected.length) return t(playable.length ? "bigtwo.choose" : "bigtwo.nothing-beats");
    if (!chosen) return t("bigtwo.no-set");
    return chosen.refusal ? say(chosen.refusal) : "";
  });
  const mustPass = $derived(yourTurn && !playable.length);

  async function make(move: string, isRisky?: boolean) {
    const at = step;
    const yes = t(move === "pass" ? "bigtwo.risk-pass" : "bigtwo.risk-it");
    const question = { title: t("bigtwo.risky"), text: t("bigtwo.risky-about"), yes };
    if (!isRisky || ((await confirm(question)) && at === step)) link.move(move);
  }

  function play() {
    if (given || over) return;
    if (obstacle) toast(obstacle);
    else void make(selected.join(" "), chosen!.risky);
  }

  function pass() {
    if (given || !yourTurn) return;
    if (view.pass_refusal) toast(say(view.pass_refusal));
    else void make("pass", view.pass_risky);
  }

  async function hint() {
    const move = yourTurn && (await link.hint?.());
    if (!move) return;
    hinted = `${table.deal} ${step}`;
    picked = move === "pass" ? [] : move.split(" ");
    if (onguide) onguide(move);
    else toast(t("table.hint-is", { move: chosen ? setName(chosen) : t("bigtwo.pass") }));
    advised = move;
    await focusMainButton();
  }

  function keepOrder(order: string[]) {
    const others = preferences.arranged.filter((other) => !holdsHand(other));
    preferences.arranged = [order.join(" "), ...others].slice(0, 4);
  }

  function arrange(order: string[]) {
    keepOrder(order);
    preferences.order = "hand";
  }

  function sort() {
    if (preferences.order === "suit" && !arranged) keepOrder(hand);
    preferences.order = ({ rank: "suit", suit: "hand", hand: "rank" } as const)[preferences.order];
    if (preferences.order === "hand") toast(t("sort.drag"));
  }

  $effect(() => {
    const at = step;
    if (yourTurn && onguide) untrack(hint);
    else if (mustPass && preferences.autoPass) void pause(0.6).then(() => at === step && pass());
  });
</script>

<svelte:window onkeydown={shortcuts({ p: pass, h: hint, s: sort, escape: () => (picked = []) })} />

{#snippet seat(chair: number)}
  {const who = $derived(table.chairs[chair])}
  {const count = $derived(who.dealt ? view.counts[chair] : 0)}
  <Seat
    {table}
    {chair}
    figure={who.dealt ? t("cards", { n: count }) : ""}
    won={who.dealt && view.winner === chair}
  >
    {#snippet above()}
      {#if table.faces && given}<Cards
          cards={table.faces[chair]}
          size={isRoomy.current ? 18 : 13}
        />{:else}<Backs {count} />{/if}
    {/snippet}
    {#snippet below()}
      {#if view.passed.includes(chair)}<span class="tag">{t("bigtwo.passed")}</span>{/if}
      {#if view.places[chair]}
        <span class="tag">{t(`place.${view.places[chair]}`)}</span>
      {:else if !over && who.dealt && count <= 2}
        <span class="tag warning">{t("bigtwo.few-left", { n: count })}</span>
      {:else if !view.passed.includes(chair) && (who.chips || table.played > 1)}
        <span class="tag">{table.settings.ante ? money(who.chips) : gain(who.net)}</span>
      {/if}
    {/snippet}
  </Seat>
{/snippet}

<Cloth {table} {seat} reversed={(preferences.bigtwo as Chosen).counterClockwise} cleared={over && !given}>
  <Pile {table} />
  {#if table.settings.ante && !over}
    <p class="stakes">{t("pot.only")} <strong>{number(table.pot)}</strong></p>
    {#if table.you !== null}
      <p class="stakes yours">
        {t("table.your-chips")} <strong>{money(table.chairs[table.you].chips)}</strong>
      </p>
    {/if}
  {/if}
</Cloth>
{#if over && !given}<Result {table} />{/if}

{#snippet tools()}
  <div inert={over} class={["row tools", { gone: over }]}>
    <button
      class="button small"
      aria-label="{t('sort.title')}: {t(`sort.${preferences.order}`)}"
      onclick={sort}
    >
      <Icon name="sort" size={16} />{t(`sort.${preferences.order}`)}
    </button>
    <Shortcuts sets={view.sets} {chosen} onpick={(cards) => (picked = cards)} />
  </div>
{/snippet}

<Dock tools={given || table.you === null ? undefined : tools}>
  {#if table.you === null}
    <div class="row centre">{@render seat(0)}</div>
  {:else}
    <div
      inert={over || !!given}
      class={["hand", { gone: over && !given, crowded: dealt > 14 }]}
      {@attach place(`chair ${table.you}`)}
    >
      <Fan
        cards={hand}
        bind:selected={() => selected, (cards) => (picked = cards)}
        {dimmed}
        {dealt}
        spread={0.64}
        arranging={preferences.order === "hand"}
        onarrange={arrange}
        onconfirm={play}
      />
    </div>
  {/if}
  {#snippet controls()}
    {#if given}
      {@render given()}
    {:else if over}
      <Between {link} {table} />
    {:else if table.you !== null}
      <div class="row" data-hinted={hinted} {@attach yourTurn && arming(250)}>
        {#if link.hint}<HintButton {yourTurn} onclick={hint} />{/if}
        {#if !yourTurn && isSlow(table.settings) && view.hand.length}
          <button
            class="button ahead"
            aria-pressed={!!table.premove}
            onclick={() => togglePremove(link, table)}
          >
            {t("bigtwo.pass-trick")}
          </button>
        {:else}
          <button
            class={["button pass", { primary: mustPass || (advised === "pass" && !selected.length) }]}
            aria-disabled={!yourTurn || !!view.pass_refusal}
            onclick={pass}
          >
            {t("bigtwo.pass")}
          </button>
        {/if}
        <button
          class={["button primary grow play", { yours: yourTurn && !mustPass, long: obstacle.length > 26 }]}
          aria-disabled={!!obstacle}
          onclick={play}
        >
          {obstacle || (chosen && t("bigtwo.play", { set: setName(chosen) }))}
        </button>
      </div>
    {/if}
  {/snippet}
</Dock>

<style>
  .tools {
    gap: 6px;
    width: fit-content;
    max-width: 100%;
    margin: auto;
    padding: 0 4px 3px;
    overflow-x: auto;
    scrollbar-width: thin;
  }
  .tools > :global(*) {
    flex: none;
  }
  .gone {
    visibility: hidden;
  }
  .crowded {
    --card: min(var(--largest-card), 14.5vw);
  }
  @media (max-width: 520px) and (min-height: 560px) {
    .hand {
      --card: min(19.5vw, 11dvh);
    }
  }
  .centre {
    justify-content: center;
  }
  .stakes {
    position: absolute;
    bottom: 2px;
    left: 0;
    display: grid;
    padding: 3px 9px;
    border-radius: 12px;
    background: var(--plate);
    color: var(--soft);
    font-size: clamp(0.7 * var(--rem), 1.8dvh, 0.95 * var(--rem));
    line-height: 1.2;
    text-align: center;
  }
  .stakes.yours {
    right: 0;
    left: auto;
  }
  .stakes strong {
    color: var(--ink);
    font-size: 1.2em;
  }
  .pass {
    width: 23%;
  }
  .ahead {
    width: 45%;
    font-size: calc(0.84 * var(--rem));
  }
  .play.long {
    overflow-wrap: anywhere;
    font-size: calc(0.78 * var(--rem));
  }
  .play.yours[aria-disabled="true"] {
    border-color: var(--accent);
    color: var(--ink);
  }
</style>
