<!-- Master's strategy over all hands. Each action has a letter and a lightness as well as a colour. -->
<script lang="ts">
  import type { Cell, StrategyChart } from "../../../generated/messages";
  import { percent, rankText, signed, t } from "../../i18n.svelte";

  let { chart }: { chart: StrategyChart } = $props();
  let chosen = $derived((void chart, undefined as Cell | undefined));
  const actions = $derived(chart.actions.map(({ action }) => action));
  const likeliest = ({ shares }: Cell) =>
    Object.keys(shares).reduce((a, b) => (shares[b] > shares[a] ? b : a));
  const told = (cell: Cell) =>
    `${t(`badugi.size-${cell.size}`, { ranks: [...cell.top].map(rankText).join("-") })}: ` +
    actions
      .flatMap((action) =>
        cell.shares[action] ? `${t(`chart.${action}`)} ${percent(cell.shares[action])}` : [],
      )
      .join(", ");
</script>

<ul class="plain-list legend">
  {#each chart.actions as { action, share } (action)}
    <li><i class={action}>{t(`chart.${action}.letter`)}</i> {t(`chart.${action}`)} {percent(share)}</li>
  {/each}
</ul>
<p class="soft">{t("chart.about")}</p>
{#each [4, 3, 2] as size (size)}
  {const cells = $derived(chart.cells.filter((cell) => cell.size === size))}
  {const ranks = (place: number) => [...new Set(cells.map(({ top }) => top[place]))]}
  <table>
    <caption>{t(`chart.size-${size}`)}</caption>
    <thead>
      <tr>
        <td></td>{#each ranks(1) as rank (rank)}<th scope="col">{rankText(rank)}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each ranks(0) as rank (rank)}
        <tr>
          <th scope="row">{rankText(rank)}</th>
          {#each cells.filter(({ top }) => top[0] === rank) as cell (cell.top)}
            <td
              class={{ chosen: cell === chosen }}
              title={told(cell)}
              onpointerup={() => (chosen = cell === chosen ? undefined : cell)}
            >
              <div aria-hidden="true">
                {#each actions as action (action)}
                  <i class={action} style:flex-grow={100 * (cell.shares[action] ?? 0)}></i>
                {/each}
                <b class={likeliest(cell)}>{t(`chart.${likeliest(cell)}.letter`)}</b>
              </div>
              <span class="unseen">{told(cell)}</span>
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
{/each}
<p class="soft">
  {t("chart.measured", {
    ...chart.measured,
    mbb: signed(chart.measured.mbb),
    betting: t(`betting.${chart.measured.betting}`),
  })}
</p>
{#if chosen}<p class="panel told" aria-hidden="true">{told(chosen)}</p>{/if}

<style>
  .legend {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 14px;
  }
  .legend i {
    display: inline-grid;
    place-items: center;
    width: 24px;
    height: 24px;
    border: 1px solid var(--line);
    border-radius: 5px;
    font-style: normal;
    font-weight: 700;
  }
  table {
    max-width: 520px;
    table-layout: fixed;
  }
  caption {
    font-weight: 650;
    text-align: left;
  }
  table :is(th, td) {
    position: relative;
    padding: 1px;
    border: 0;
    color: var(--soft);
    font-size: 0.78rem;
    text-align: center;
  }
  td div {
    position: relative;
    display: flex;
    overflow: hidden;
    border-radius: 4px;
    aspect-ratio: 1;
  }
  .chosen div {
    outline: 2px solid var(--ink);
  }
  b {
    position: absolute;
    inset: 22% 20%;
    display: grid;
    place-content: center;
    border-radius: 3px;
    line-height: 1;
  }
  .raise,
  .bet,
  .pat {
    background: #17407a;
    color: #fff;
  }
  .call,
  .draw-1 {
    background: #f0a830;
    color: #201500;
  }
  .fold,
  .draw-3 {
    background: #e6e2d8;
    color: #444;
  }
  .check,
  .draw-2 {
    background: #a6d4f2;
    color: #0b2438;
  }
  .told {
    position: sticky;
    bottom: 8px;
    padding: 8px 12px;
    box-shadow: var(--shadow);
    pointer-events: none;
  }
</style>
