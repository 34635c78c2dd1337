<!-- One deal to write down or correct: a tap for each player, and then whatever doubles. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { PadDeal } from "../../../../generated/messages";
  import { signed, t } from "../../../i18n.svelte";
  import { explain, Problem } from "../../../notices.svelte";
  import { confirm } from "../../../ui/confirm.svelte";
  import Failure from "../../../ui/Failure.svelte";
  import Select from "../../../ui/Select.svelte";
  import Sheet from "../../../ui/Sheet.svelte";
  import { Task } from "../../../ui/task.svelte";
  import Toggle from "../../../ui/Toggle.svelte";
  import { working } from "../words";
  import Counts from "./Counts.svelte";
  import { totalsOf, type Entry, type Notes } from "./pad.svelte";

  interface Props {
    notes: Notes;
    index: number;
    /** Without an entry, the deal is struck out. */
    onsave: (entry?: Entry) => Promise<void>;
    onclose: () => void;
  }
  let { notes, index, onsave, onclose }: Props = $props();
  const { names, rules } = untrack(() => notes);
  const earlier: Entry | undefined = untrack(() => notes.deals[index]);
  const title = $derived(t("pad.deal", { n: index + 1 }));
  const upTo = (most: number) => [...Array(most + 1).keys()];
  const players = upTo(names.length - 1);
  const forPlaces = !!rules.play_for_places;
  const task = new Task();

  // Each player's cards left or, in play for places, how many went out before them. The winner has 0.
  const picks = $state<(number | null)[]>(
    players.map((who) => (!earlier ? null : forPlaces ? earlier.order.indexOf(who) : earlier.cards[who])),
  );
  const twos = $state(players.map((who) => earlier?.twos[who] ?? 0));
  const bombs = $state(players.map((who) => earlier?.bombs[who] ?? 0));
  let bigFinish = $state(earlier?.big_finish ?? false);
  let breaker = $state(earlier?.breaker ?? -1);
  let result = $state.raw<PadDeal>();

  const entry = $derived.by((): Entry | undefined => {
    // The one player left untouched is the winner, or takes the place that remains.
    const open = forPlaces ? players.find((place) => !picks.includes(place)) : picks.includes(0) ? null : 0;
    const filled =
      picks.filter((pick) => pick === null).length > 1 ? picks : picks.map((pick) => pick ?? open ?? null);
    const winner = filled.indexOf(0);
    if (winner < 0 || filled.includes(null)) return;
    const counted = (column: number[], on: unknown) => column.map((n, who) => (on && who !== winner ? n : 0));
    return {
      winner,
      cards: counted(filled as number[], !forPlaces),
      twos: counted(twos, rules.double_per_two),
      bombs: counted(bombs, rules.double_per_bomb),
      big_finish: bigFinish,
      breaker: breaker < 0 || !rules.pay_for_all ? null : breaker,
      order: forPlaces ? players.map((place) => filled.indexOf(place)) : [],
    };
  });
  const shown = $derived(
    entry ? players.map((who) => (forPlaces ? entry.order.indexOf(who) : entry.cards[who])) : picks,
  );

  function pick(who: number, option: number) {
    if ((forPlaces || !option) && picks.includes(option)) picks[picks.indexOf(option)] = null;
    picks[who] = option;
  }

  async function save() {
    if (!entry) throw new Problem(forPlaces ? "bigtwo.outcome-order" : "pad.incomplete");
    await onsave(entry);
  }

  async function strike() {
    if (await confirm({ title, text: t("pad.strike-about"), yes: t("pad.strike") })) await onsave();
  }

  $effect(() => {
    let isLatest = true;
    result = undefined;
    task.error = "";
    if (entry) {
      totalsOf({ names, rules, deals: [entry] }).then(
        ({ deals }) => isLatest && (result = deals[0]),
        (error) => isLatest && (task.error = explain(error)),
      );
    }
    return () => (isLatest = false);
  });
</script>

{#snippet doubling(key: string, who: number, column: number[], most: number)}
  <select aria-label="{names[who]}: {t(`pad.${key}`)}" disabled={shown[who] === 0} bind:value={column[who]}>
    {#each upTo(most) as n (n)}<option value={n}>{t(`pad.n-${key}`, { n })}</option>{/each}
  </select>
{/snippet}

<Sheet {title} {onclose}>
  <p class="soft">{t(forPlaces ? "pad.tap-places" : "pad.tap-cards")}</p>
  {#each names as name, who (who)}
    <div class="player">
      <div class="row">
        <strong class="grow one-line">{name}</strong>
        {#if rules.double_per_two}{@render doubling("twos", who, twos, 4)}{/if}
        {#if rules.double_per_bomb}{@render doubling("bombs", who, bombs, rules.seventeen ? 4 : 3)}{/if}
      </div>
      <Counts
        label={name}
        options={forPlaces ? players : upTo(rules.seventeen ? 18 : 13)}
        value={shown[who]}
        text={(n) => (forPlaces ? t(`place.${n + 1}`) : n ? String(n) : t("pad.out"))}
        onpick={(option) => pick(who, option)}
      />
      <p class="row">
        {#if result}
          {const cost = $derived(result.costs[who])}
          <span class="soft grow">{cost ? working(cost) : ""}</span>
          <strong class={{ good: result.payoffs[who] > 0, bad: result.payoffs[who] < 0 }}>
            {signed(result.payoffs[who])}
          </strong>
        {/if}
      </p>
    </div>
  {/each}
  {#if rules.double_on_big_finish}<Toggle label={t("pad.big-finish")} bind:checked={bigFinish} />{/if}
  {#if rules.pay_for_all}
    <Select
      label={t("pad.breaker")}
      options={[-1, ...players]}
      bind:value={breaker}
      text={(who) => names[who] ?? t("pad.nobody")}
    />
  {/if}
  <div class="stack foot">
    <Failure text={task.error} />
    <div class="row">
      {#if earlier}<button class="button" onclick={task.submit(strike)}>{t("pad.strike")}</button>{/if}
      <button class="button primary grow" onclick={task.submit(save)}>
        {t(task.busy ? "loading" : "named.save")}
      </button>
    </div>
  </div>
</Sheet>

<style>
  .player {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    margin-bottom: -10px;
  }
  .player p {
    min-height: 24px;
  }
  .player select {
    flex: none;
    padding-left: 8px;
    font-size: 0.85rem;
  }
  .foot {
    position: sticky;
    z-index: 2;
    bottom: -20px;
    gap: 8px;
    margin: 0 -20px -20px;
    padding: 10px 20px 14px;
    border-top: 1px solid var(--line);
    background: var(--paper);
  }
</style>
