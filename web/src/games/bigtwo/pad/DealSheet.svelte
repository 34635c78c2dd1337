<!-- One deal to write down or correct: who sat, a tap for each of them, and then whatever doubles. -->
<script lang="ts" module>
  // A new deal that was half written when its sheet closed is still there when it opens again.
  const unfinished: { stamp?: string; draft?: ReturnType<typeof draftOf> } = {};
</script>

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
  import { hasAnte } from "../choices";
  import { working } from "../words";
  import Counts from "./Counts.svelte";
  import { draftOf, entryOf, filledIn, seatsOf } from "./entry";
  import { totalsOf, type Entry, type Pad } from "./pad.svelte";
  import Sitting from "./Sitting.svelte";

  interface Props {
    pad: Pad;
    index: number;
    /** Without an entry, the deal is struck out. */
    onsave: (entry?: Entry) => Promise<void>;
    onclose: () => void;
  }
  let { pad, index, onsave, onclose }: Props = $props();
  const { names, rules, ante, deals, totals, stamp } = untrack(() => pad);
  const earlier: Entry | undefined = untrack(() => deals[index]);
  const title = $derived(t("pad.deal", { n: index + 1 }));
  const upTo = (most: number) => [...Array(most + 1).keys()];
  const forPlaces = !!rules.play_for_places;
  const task = new Task();

  const last = deals.length ? seatsOf(deals.at(-1)!, names) : undefined;
  const fits = names.length <= (rules.seventeen ? 3 : 4);
  const usual = fits ? [...names.keys()] : last && !totals.rotates ? last : totals.rotation;
  const begun = !earlier && unfinished.stamp === stamp ? unfinished.draft : undefined;
  const draft = $state(begun ?? draftOf(names, earlier ? seatsOf(earlier, names) : usual, rules, earlier));
  if (!earlier) Object.assign(unfinished, { stamp, draft });
  const entry = $derived(entryOf(draft, rules, earlier));
  const shown = $derived(filledIn(draft, rules));
  let isChoosing = $state(!fits || draft.seats.length < names.length);
  let result = $state.raw<PadDeal>();

  // A fact that was recorded stays in sight, though the rules no longer count it.
  const hasTwos = rules.double_per_two || draft.twos.some(Boolean);
  const hasBombs = rules.double_per_bomb || draft.bombs.some(Boolean);
  const hasBigFinish = rules.double_on_big_finish || draft.bigFinish;
  const hasBreaker = rules.pay_for_all || draft.breaker >= 0;

  function pick(who: number, option: number) {
    if (forPlaces || !option) draft.picks = draft.picks.map((other) => (other === option ? null : other));
    draft.picks[who] = option;
  }

  async function save() {
    if (draft.seats.length < 2 || draft.seats.length > 4) throw new Problem("pad.two-to-four");
    if (!entry)
      throw new Problem(
        forPlaces ? "bigtwo.outcome-order" : hasAnte(rules) ? "pad.tap-winner" : "pad.incomplete",
      );
    await onsave($state.snapshot(entry));
  }

  async function strike() {
    if (await confirm({ title, text: t("pad.strike-about"), yes: t("pad.strike") })) await onsave();
  }

  $effect(() => {
    let isLatest = true;
    result = undefined;
    task.error = draft.seats.length > 4 ? t("pad.two-to-four") : "";
    if (entry && draft.seats.length <= 4) {
      totalsOf({ names, rules, ante, deals: [entry] }).then(
        ({ deals }) => isLatest && (result = deals[0]),
        (error) => isLatest && (task.error = explain(error)),
      );
    }
    return () => (isLatest = false);
  });
</script>

{#snippet doubling(key: "twos" | "bombs", who: number, isWinner: boolean, most: number)}
  <select aria-label="{names[who]}: {t(`pad.${key}`)}" disabled={isWinner} bind:value={draft[key][who]}>
    {#each upTo(most) as n (n)}<option value={n}>{t(`pad.n-${key}`, { n })}</option>{/each}
  </select>
{/snippet}

{#snippet payoff(points: number)}
  <strong class={{ good: points > 0, bad: points < 0 }}>{signed(points)}</strong>
{/snippet}

<Sheet {title} {onclose}>
  {#if isChoosing}
    <Sitting {names} bind:seats={draft.seats} last={earlier ? undefined : last} rotation={totals.rotation} />
  {/if}
  <p class="soft">{t(hasAnte(rules) ? "pad.tap-winner" : forPlaces ? "pad.tap-places" : "pad.tap-cards")}</p>
  {#if hasAnte(rules)}
    <Counts
      label={t("result.out")}
      options={draft.seats}
      value={draft.seats[shown.indexOf(0)]}
      text={(who) => names[who]}
      least="8rem"
      onpick={(who) => pick(who, 0)}
    />
    <p class="row won">
      {#if result && entry}
        <span class="grow">{names[draft.seats[entry.winner]]}</span>{@render payoff(
          result.payoffs[entry.winner],
        )}
      {/if}
    </p>
  {:else}
    {#each draft.seats as who, seat (who)}
      <div class="player">
        <div class="row listed">
          <strong class="grow">{names[who]}</strong>
          {#if hasTwos}{@render doubling("twos", who, shown[seat] === 0, 4)}{/if}
          {#if hasBombs}{@render doubling("bombs", who, shown[seat] === 0, rules.seventeen ? 4 : 3)}{/if}
        </div>
        <Counts
          label={names[who]}
          options={upTo(forPlaces ? Math.min(draft.seats.length, 4) - 1 : rules.seventeen ? 18 : 13)}
          value={shown[seat]}
          text={(n) => (forPlaces ? t(`place.${n + 1}`) : n ? String(n) : t("pad.out"))}
          least={forPlaces ? "3.6rem" : "max(2.4rem, 13%)"}
          onpick={(option) => pick(who, option)}
        />
        <p class="row">
          {#if result?.payoffs.length === draft.seats.length}
            {const cost = $derived(result.costs[seat])}
            <span class="soft grow">{cost ? working(cost) : ""}</span>
            {@render payoff(result.payoffs[seat])}
          {/if}
        </p>
      </div>
    {/each}
    {#if hasBigFinish}<Toggle label={t("pad.big-finish")} bind:checked={draft.bigFinish} />{/if}
    {#if hasBreaker}
      <Select
        label={t("pad.breaker")}
        options={[-1, ...draft.seats]}
        bind:value={draft.breaker}
        text={(who) => names[who] ?? t("pad.nobody")}
      />
    {/if}
  {/if}
  {#if !isChoosing && names.length > 2 && !rules.seventeen}
    <button class="button small" onclick={() => (isChoosing = true)}>{t("pad.sat-out")}</button>
  {/if}
  <div class="stack foot">
    <Failure text={task.error} />
    <div class="row wrap">
      {#if earlier}<button class="button" onclick={task.submit(strike)}>{t("pad.strike")}</button>{/if}
      <button class="button primary grow" style:min-width="5rem" onclick={task.submit(save)}>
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
  .won {
    overflow-wrap: anywhere;
  }
  .player .listed .grow {
    flex-basis: 4rem;
  }
  .won,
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
