<script lang="ts">
  import Fan from "../../cards/Fan.svelte";
  import { t } from "../../i18n.svelte";
  import Between from "../../table/Between.svelte";
  import Cloth from "../../table/Cloth.svelte";
  import Dock from "../../table/Dock.svelte";
  import type { TableProps } from "../game";
  import Actions from "./Actions.svelte";
  import Player from "./Player.svelte";
  import Pots from "./Pots.svelte";
  import { handName } from "./words";

  let { link, table, controls: given, onguide }: TableProps = $props();
  let actions = $state<Actions>();

  const view = $derived(table.badugi!);
  const own = $derived(table.you !== null && table.chairs[table.you].dealt ? view.seats[table.you] : null);
  const draws = $derived(own?.draws.length ?? 0);
  const canPick = $derived(!given && !own?.folded && draws < 3 && view.stage !== "over");
  let selected = $derived((void draws, [] as string[]));
</script>

{#snippet seat(chair: number)}<Player {table} {chair} />{/snippet}

<Cloth {table} {seat}><Pots {table} /></Cloth>

<Dock>
  <div class="own">
    {@render seat(table.you ?? 0)}
    {#if view.hand}
      {const { cards, playing } = $derived(view.hand)}
      <div class="hand">
        <div inert={!canPick}>
          <Fan
            {cards}
            bind:selected={() => (canPick ? selected : []), (cards) => (selected = cards)}
            spread={1.05}
            leaveFor="deck"
            dimmed={cards.filter((card) => own?.folded || !playing.includes(card))}
            onconfirm={() => actions?.confirm()}
          />
        </div>
        <p>
          <strong>{playing.length ? handName(playing) : ""}</strong>
          {#if view.actions.includes("pat") && !given}<span>{t("badugi.tap")}</span>{/if}
        </p>
      </div>
    {/if}
  </div>
  {#snippet controls()}
    {#if given}
      {@render given()}
    {:else if view.stage === "over"}
      <Between {link} {table} />
    {:else if table.you !== null}
      {#if table.chairs[table.you].broke && table.chairs[table.you].can_rebuy}
        <Between {link} {table} />
      {:else}
        <Actions bind:this={actions} {link} {table} {onguide} bind:selected />
      {/if}
    {/if}
  {/snippet}
</Dock>

<style>
  .own {
    display: flex;
    align-items: end;
    justify-content: center;
    gap: clamp(6px, 2vw, 24px);
    container-type: inline-size;
  }
  .hand {
    --card: min(var(--largest-card), (100cqw - var(--seat) - 8px) / 4.2);
    flex: 0 1 calc(var(--card) * 4.2);
  }
  p {
    height: 1.6em;
    padding-top: 0.3em;
    font-size: clamp(0.76 * var(--rem), 2dvh, 1.05 * var(--rem));
    text-align: center;
    white-space: nowrap;
  }
  span {
    color: var(--soft);
  }
</style>
