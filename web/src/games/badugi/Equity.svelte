<script lang="ts">
  import Cards from "../../cards/Cards.svelte";
  import { ask } from "../../device/ask";
  import type { Odds } from "../../../generated/messages";
  import { t } from "../../i18n.svelte";
  import { explain, toast } from "../../notices.svelte";
  import Choice from "../../ui/Choice.svelte";
  import Failure from "../../ui/Failure.svelte";
  import Page from "../../ui/Page.svelte";
  import { handText, newHand } from "./odds";
  import OddsHand from "./OddsHand.svelte";
  import Picker from "../../cards/Picker.svelte";

  const hands = $state([newHand("Ac 2d 3h"), newHand("Kc Qd Jh Ts")]);
  const dead = $state(newHand());
  let active = $state(hands[0]);
  let draws = $state(2);
  let odds = $state.raw<Odds>();
  let failure = $state("");
  const holders = $derived([...hands.filter(({ kind }) => kind === "cards"), dead]);

  function pick(card: string) {
    const holder = holders.find(({ cards }) => cards.includes(card));
    if (holder) {
      holder.cards = holder.cards.filter((other) => other !== card);
      if (holder !== dead) active = holder;
      return;
    }
    // A full hand passes the card on to the next with room. A card is dead only if that was asked for.
    const hasRoom = (hand: typeof active) => (hand === dead ? active === dead : hand.cards.length < 4);
    if (active.kind !== "cards") Object.assign(active, { kind: "cards", cards: [] });
    const taker = [...holders.slice(holders.indexOf(active)), ...holders].find(hasRoom);
    if (!taker) return toast(t("odds.full"));
    active = taker;
    active.cards.push(card);
  }

  function remove(index: number) {
    if (hands.splice(index, 1)[0] === active) active = hands[0];
  }

  $effect(() => {
    const question = {
      hands: hands.map(handText),
      keep: hands.map(({ keep }) => keep),
      dead: dead.cards.join(" "),
      draws,
    };
    let current = true;
    odds = undefined;
    failure = "";
    const timer = setTimeout(async () => {
      try {
        const answer = await ask("equity", question);
        if (current) odds = answer;
      } catch (error) {
        if (current) failure = explain(error);
      }
    }, 450);
    return () => ((current = false), clearTimeout(timer));
  });
</script>

<Page title={t("odds.title")}>
  <div class="deck">
    <Picker used={holders.flatMap(({ cards }) => cards)} onpick={pick} />
    {#if dead.cards.length || active === dead}
      <p class="soft dead">
        {t("odds.dead")}
        {#if dead.cards.length}<Cards cards={dead.cards} size={17} />{:else}{t("odds.pick-dead")}{/if}
      </p>
    {/if}
  </div>
  <Failure text={failure} />
  {#each hands as hand, index (hand)}
    <OddsHand
      bind:hand={hands[index]}
      number={index + 1}
      active={hand === active}
      odds={odds?.hands[index]}
      onchoose={() => (active = hand)}
      onremove={hands.length > 2 ? () => remove(index) : undefined}
    />
  {/each}
  <Choice label={t("odds.draws")} options={[0, 1, 2, 3]} bind:value={draws} />
  <div class="row">
    <button
      class="button grow"
      disabled={hands.length === 8}
      onclick={() => (active = hands[hands.push(newHand()) - 1])}
    >
      {t("odds.add")}
    </button>
    <button class="button grow" aria-pressed={active === dead} onclick={() => (active = dead)}>
      {t("odds.dead")}
    </button>
  </div>
  <p class="soft" role="status">
    {!odds ? "" : odds.exact ? t("odds.exact") : t("odds.sampled", { n: odds.samples! })}
  </p>
  <p class="soft">{t("odds.about")}</p>
</Page>

<style>
  .deck {
    position: sticky;
    z-index: 1;
    top: 0;
    margin: -10px -10px -6px;
    padding: 8px 4px;
    background: var(--paper);
  }
  .dead {
    padding: 4px 6px 0;
    text-align: center;
  }
</style>
