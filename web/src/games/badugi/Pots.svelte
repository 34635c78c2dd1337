<!-- The middle of the table: the round and the pots, and then who won each and why. -->
<script lang="ts">
  import type { TableState } from "../../../generated/messages";
  import { money, t } from "../../i18n.svelte";
  import { arrive, place, timed } from "../../table/motion";
  import { firstPlace, rowName } from "../../table/words";
  import Chips from "./Chips.svelte";
  import { awardReason, awardText, potName } from "./words";

  let { table }: { table: TableState } = $props();
  const view = $derived(table.badugi!);
  const over = $derived(view.stage === "over");
  const reveal = $derived(
    view.history.at(-1)?.action === "show" ? 400 : 400 * view.seats.filter((seat) => seat?.shown).length,
  );
  const own = $derived(table.own === null ? null : table.standings[table.own]);
  const ending = $derived.by(() => {
    if (table.arranged?.kind === "event") return ""; // places are the whole event's, not one table's
    if (own?.out) return t(own.shared ? "badugi.placed-joint" : "badugi.placed", { place: own.place });
    const isKnockout = table.settings.format === "sit-and-go";
    if (table.phase !== "finished" || !(isKnockout || table.settings.deals)) return "";
    if (!isKnockout || table.standings[0].shared) return firstPlace(table);
    return table.own === 0 ? t("badugi.you-win-all") : t("badugi.wins-all", { name: rowName(table, 0) });
  });
</script>

<section
  aria-label={t("pot.only")}
  class={{ many: view.pots.length > 2, crowd: view.pots.length > 4, few: table.chairs.length < 5 }}
  {@attach place("pot")}
>
  {#if over}
    {#each view.pots as pot, index (index)}
      <div class="award" style:animation-delay="{timed(reveal + 350 * index)}ms">
        {#if view.pots.length > 1}<small>{potName(index, view.pots.length)}</small>{/if}
        <strong>{awardText(table, pot)}</strong>
        <small class="reason">{awardReason(pot)}</small>
        {#each pot.chairs as chair, winner (chair)}
          <span
            class="prize"
            aria-hidden="true"
            {@attach arrive(`chair ${chair}`, reveal + 350 * index + 300)}
          >
            <Chips amount={pot.shares[winner]} />
          </span>
        {/each}
      </div>
    {/each}
    {#if ending}<h2>{ending}</h2>{/if}
  {:else}
    <h2>{t(view.stage === "showdown" ? "round.showdown" : `round.${view.stage}-${view.round}`)}</h2>
    <div class="steps" aria-hidden="true">
      {#each [1, 2, 3] as draw (draw)}<i class={{ done: view.round >= draw }}></i>{/each}
    </div>
    <p class="total">{t("pot.only")} <Chips amount={view.pot} /></p>
    {#each view.pots.length > 1 ? view.pots : [] as pot, index (index)}
      <small>{potName(index, view.pots.length)} <b>{money(pot.amount)}</b></small>
    {/each}
    <small>{t("badugi.blinds", { small: money(view.blinds[0]), big: money(view.blinds[1]) })}</small>
  {/if}
</section>

<style>
  section {
    /* The cloth between the seats. */
    position: absolute;
    inset: calc(var(--seat) * 0.92) calc(var(--seat) + 2px) 2px;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 0.3em;
    max-width: 340px;
    margin: 0 auto;
    font-size: max(12px, var(--seat) * 0.125);
    line-height: 1.2;
    text-align: center;
  }
  .few {
    inset: calc(var(--seat) * 1.25) 40px 2px;
    max-width: 260px;
  }
  h2 {
    font-size: 1.2em;
  }
  small {
    color: var(--soft);
    font-size: max(11px, 0.88em);
  }
  b {
    margin-left: 0.2em;
    color: var(--accent);
  }
  .total {
    display: flex;
    align-items: center;
    gap: 0.4em;
    font-size: 1.15em;
  }
  .steps {
    display: flex;
    gap: 4px;
    margin-bottom: 0.3em;
  }
  i {
    width: 1.2em;
    height: 3px;
    border-radius: 2px;
    background: var(--line);
  }
  .done {
    background: var(--accent);
  }
  .award {
    position: relative;
    display: grid;
    width: 100%;
    padding: 0.5em 0.3em;
    border-radius: 0.9em;
    background: var(--plate);
    box-shadow: 0 0 0 1px #f2bd5566;
    overflow-wrap: anywhere;
    animation: appear 0.25s backwards;
  }
  .many .award {
    padding: 0.15em;
    font-size: max(11px, 0.85em);
  }
  .crowd {
    gap: 2px;
  }
  .crowd .reason {
    display: none;
  }
  .prize {
    position: absolute;
    top: 0;
    left: 35%;
    opacity: 0;
    white-space: nowrap;
  }
  @container (max-height: 330px) {
    .crowd > small {
      line-height: 1;
    }
    .crowd .steps {
      display: none;
    }
  }
  /* A phone on its side has a strip below the seats. */
  @media (max-height: 480px) and (min-width: 560px) {
    section,
    .few,
    .crowd {
      inset: 7.1em 0 0;
      flex-flow: row wrap;
      align-content: center;
      gap: 3px 1em;
      max-width: none;
    }
    .steps {
      display: none;
    }
    .award {
      width: auto;
      padding-inline: 0.8em;
    }
    .many .award {
      margin: 0 -0.35em;
      padding-inline: 0.6em;
    }
  }
  @keyframes appear {
    from {
      visibility: hidden;
      scale: 0.8;
    }
  }
</style>
