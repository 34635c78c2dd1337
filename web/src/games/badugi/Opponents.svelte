<!-- Each player's results and habits over the imported hands. -->
<script lang="ts">
  import { ask } from "../../device/ask";
  import { isSecondView } from "../../device/imports";
  import type { PastGame, Requests, Winnings } from "../../../generated/messages";
  import { gain, percent, t } from "../../i18n.svelte";
  import { explain } from "../../notices.svelte";
  import Failure from "../../ui/Failure.svelte";
  import Tournaments from "./Tournaments.svelte";

  const RATES = ["enter", "raise", "pat", "showdown_win"];

  let { games }: { games: PastGame[] } = $props();
  const hands = $derived(
    games
      .filter((game) => !isSecondView(game))
      .map(({ imported, names, settings }) => ({ ...imported, names, record: settings })),
  );
  const result = ({ net, unit, kind }: Winnings) =>
    kind === "cash" ? gain(net, unit) : t(`games.${kind}`, { amount: gain(net, unit) });
</script>

<a class="button primary" href="#/leaks">{t("leaks.title")}</a>

{#await ask("tallies", { hands } as unknown as Requests["tallies"])}
  <p class="soft">{t("loading")}</p>
{:then players}
  <details>
    <summary>{t("leaks.opponents")}</summary>
    <table>
      <thead>
        <tr>
          {#each RATES as rate (rate)}<th scope="col">{t(`rate.${rate}`)}</th>{/each}
        </tr>
      </thead>
      {#each players as { name, hero, hands, results, rates } (name)}
        <tbody>
          <tr>
            <th scope="rowgroup" colspan={RATES.length}>
              <strong>{name}{hero ? ` (${t("leaks.hero")})` : ""}</strong>
              <span class="soft">{[t("games.hands", { n: hands }), ...results.map(result)].join(" · ")}</span>
            </th>
          </tr>
          <tr>
            {#each RATES as rate (rate)}<td>{rates[rate] === null ? "–" : percent(rates[rate])}</td>{/each}
          </tr>
        </tbody>
      {/each}
    </table>
  </details>
{:catch error}
  <Failure text={explain(error)} />
{/await}
<Tournaments {games} />

<style>
  table {
    table-layout: fixed;
    font-size: 0.86rem;
  }
  thead tr th,
  tr td {
    text-align: right;
  }
  tbody th {
    padding-bottom: 0;
    border: 0;
  }
  td {
    padding-top: 2px;
  }
</style>
