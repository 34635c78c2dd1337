<!-- The middle of the table: what must be beaten, who played it, and the trick so far. -->
<script lang="ts">
  import Card from "../../cards/Card.svelte";
  import Cards from "../../cards/Cards.svelte";
  import type { TableState } from "../../../generated/messages";
  import { capital, t } from "../../i18n.svelte";
  import { travel } from "../../table/motion";
  import { playedByYou, playerName } from "../../table/words";
  import { setName } from "./words";

  let { table }: { table: TableState } = $props();
  const view = $derived(table.bigtwo!);
  // A top 2 that ends its trick at once stays in sight until the next lead.
  const steps = $derived(view.history.slice(-(view.trick || 1)).filter((step) => step.set));
  const top = $derived(steps.at(-1));
  const leader = $derived(view.trick ? null : table.turn);
  const earlier = $derived(
    steps.slice(0, -1).slice(-Math.max(1, Math.floor(8 / (top?.set!.cards.length ?? 1)))),
  );
  let sweptTo = $state(0);
  $effect.pre(() => void (sweptTo = leader ?? -1));
</script>

<section aria-label={t("bigtwo.pile")} style:--corners={table.pot ? "156px" : undefined}>
  <div class="earlier">
    {#each earlier as step (step.set!.cards[0])}<Cards cards={step.set!.cards} size={20} />{/each}
  </div>
  <div class="top">
    {#each top ? [top] : [] as { set, chair } (set!.cards[0])}
      <div class="set" out:travel={{ far: `chair ${sweptTo}`, duration: sweptTo < 0 ? 200 : 420 }}>
        {#each set!.cards as card, index (card)}
          {const from = $derived(
            chair === table.you ? { far: `card ${card}`, scale: 1 } : { far: `chair ${chair}` },
          )}
          <div
            class="card"
            style:rotate="{(index - (set!.cards.length - 1) / 2) * 3}deg"
            in:travel|global={{ ...from, delay: index * 25 }}
          >
            <Card {card} />
          </div>
        {/each}
      </div>
    {/each}
  </div>
  <p class={{ alone: !top }}>
    {#if leader !== null}
      {playedByYou(table, leader)
        ? t("bigtwo.you-lead")
        : t("bigtwo.leads", { name: playerName(table, leader) })}
    {:else if top}
      <strong>{capital(setName(top.set!))}</strong> · {playerName(table, top.chair)}
    {/if}
  </p>
</section>

<style>
  section {
    /* As large as the cloth allows, below the seats. */
    --size: min(var(--card) * 1.08, (100cqh - var(--seat) * 1.25 - 44px) / 1.4);
    position: absolute;
    bottom: max(6px, 100cqh * 0.34 - var(--size) * 1.1);
    left: 50%;
    display: grid;
    justify-items: center;
    gap: 6px;
    width: max-content;
    translate: -50%;
  }
  .earlier {
    display: flex;
    gap: 7px;
    height: 28px;
    opacity: 0.7;
  }
  .top {
    display: grid;
    justify-items: center;
    height: calc(var(--size) * 1.4);
  }
  .set {
    display: flex;
    grid-area: 1 / 1;
    padding-left: calc(var(--size) * 0.36);
  }
  .card {
    width: var(--size);
    margin-left: calc(var(--size) * -0.36);
  }
  p {
    min-height: 1.9em;
    max-width: calc(100cqw - var(--corners, 8px));
    padding: 0.2em 0.9em;
    border-radius: 1em;
    background: var(--plate);
    font-size: clamp(0.8 * var(--rem), 2.1dvh, 1.05 * var(--rem));
    line-height: 1.2;
    align-content: center;
    text-align: center;
  }
  .alone {
    translate: 0 calc(var(--size) * -0.9);
  }
  @container (max-height: 320px) {
    .earlier {
      display: none;
    }
  }
  @media (max-height: 480px) and (min-width: 560px) {
    section {
      --size: min(var(--card) * 1.08, (100cqh - var(--seat) - 6px) / 1.4);
      bottom: 2px;
      display: flex;
      align-items: center;
    }
    .alone {
      translate: none;
    }
  }
</style>
