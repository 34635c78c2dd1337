<!-- The end of a deal: the cards left, each penalty and the running totals. -->
<script lang="ts">
  import Cards from "../../cards/Cards.svelte";
  import catalogue from "../../../generated/catalogue.json";
  import type { TableState } from "../../../generated/messages";
  import { gain, money, number, t } from "../../i18n.svelte";
  import { timed } from "../../table/motion";
  import { botMark, firstPlace, goneText, placeText, rowName } from "../../table/words";
  import { verdict, working } from "./words";

  let { table }: { table: TableState } = $props();
  const view = $derived(table.bigtwo!);
  const settles = $derived(
    table.phase === "finished" &&
      table.arranged?.kind !== "event" &&
      !!(table.settings.deals || table.settings.target),
  );
  // At a match's end everyone has a row, in the order of their places. Before that, those who played this deal.
  const rows = $derived.by(() => {
    const all = table.standings.map((who, row) => ({ who, row, chair: table.players.indexOf(row) }));
    return settles ? all : all.filter(({ chair }) => chair >= 0).sort((a, b) => b.who.payoff - a.who.payoff);
  });
  const { ante, target } = $derived(table.settings);
  // Places go by gain, and stacks need not have begun level.
  const showsChips = $derived(ante && !settles);
</script>

<section class="scrolls" style:animation-delay="{timed(800)}ms" aria-label={t("result.title")}>
  <h2>{settles ? t("result.settlement") : verdict(table)}</h2>
  {#if settles}<p class="soft">{firstPlace(table)}</p>{/if}
  {#if view.dragon.length}<p class="soft">{t("result.dragon")}</p>{/if}
  {#if table.ranked && view.winner === table.you && table.settings.level !== "grandmaster"}
    <p class="points">{t("result.points", { n: catalogue.points[table.settings.level] })}</p>
  {/if}
  <table>
    <thead>
      <tr>
        <th>{t(table.settings.rules!.play_for_places ? "scores.player" : "result.cards-left")}</th>
        <th>{t("result.this-deal")}</th>
        <th>{target ? t("scores.paid", { target }) : t(showsChips ? "scores.chips" : "scores.total")}</th>
      </tr>
    </thead>
    <tbody>
      {#each rows as { who, row, chair } (row)}
        {const count = $derived(view.counts[chair])}
        {const faces = $derived(
          chair === view.winner
            ? view.dragon
            : (table.faces?.[chair] ?? (row === table.own ? view.hand : (view.shown[chair] ?? []))),
        )}
        <tr>
          <th scope="row">
            {#if settles}<span class="soft">{placeText(who)}</span>{/if}
            <strong>{rowName(table, row)}</strong>
            <span class="soft">
              {botMark(table, row) && `${botMark(table, row)} ·`}
              {#if chair < 0}{goneText(who)}
              {:else if view.places[chair]}{t(`place.${view.places[chair]}`)}
              {:else if chair === view.winner}{t("result.out")}
              {:else if view.costs[chair]}{working(view.costs[chair])}
              {:else}{t("cards", { n: count })}{/if}
            </span>
            {#if faces.length}<div><Cards cards={faces} size={faces.length > 9 ? 14 : 19} /></div>{/if}
          </th>
          <td class={{ good: who.payoff > 0, bad: who.payoff < 0 }}>{chair < 0 ? "" : gain(who.payoff)}</td>
          <td>{target ? number(who.paid) : showsChips ? money(who.chips) : gain(who.net)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</section>

<style>
  section {
    position: absolute;
    z-index: 3;
    inset: 0 10px 76px;
    max-width: 460px;
    height: fit-content;
    max-height: calc(100% - 80px);
    margin: auto;
    padding: 18px 12px 8px;
    border-radius: 22px;
    --behind: color-mix(in srgb, var(--felt-edge) 88%, #000);
    box-shadow:
      0 0 0 1px #f2bd5566,
      0 18px 50px #0008;
    text-align: center;
    animation: appear 0.3s var(--ease) backwards;
  }
  h2 {
    font-size: calc(1.8 * var(--rem));
  }
  .points {
    color: var(--accent);
    font-weight: 700;
  }
  table {
    margin-top: 8px;
  }
  th span {
    display: inline-block;
  }
  td {
    font-weight: 700;
  }
  thead th {
    white-space: nowrap;
  }
  tbody tr:last-child > * {
    border: 0;
  }
  @media (max-height: 480px) and (min-width: 560px) {
    section {
      inset: 0 10px 66px;
      max-width: 620px;
      max-height: calc(100% - 68px);
      padding: 6px 14px 4px;
    }
    h2,
    section > p {
      display: inline;
      margin: 0 6px;
    }
    h2 {
      font-size: calc(1.25 * var(--rem));
    }
    table {
      margin: 0;
    }
    th,
    td {
      padding: 4px 5px;
    }
    th div {
      display: inline;
    }
  }
  @keyframes appear {
    from {
      visibility: hidden;
      scale: 0.85;
    }
  }
</style>
