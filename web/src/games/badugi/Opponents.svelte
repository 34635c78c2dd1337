<!-- Each player's results and habits over the imported hands. -->
<script lang="ts">
  import { ask } from "../../device/ask";
  import type { PastGame, Requests, Winnings } from "../../generated/messages";
  import { gain, percent, t } from "../../i18n.svelte";
  import { explain } from "../../notices.svelte";
  import Failure from "../../ui/Failure.svelte";

  const RATES = ["enter", "raise", "pat", "showdown_win"];

  let { games }: { games: PastGame[] } = $props();
  const hands = $derived(
    games.map(({ imported, names, settings }) => ({ ...imported, names, record: settings })),
  );
  const result = ({ net, unit, kind }: Winnings) =>
    kind === "cash" ? gain(net, unit) : t(`games.${kind}`, { amount: gain(net, unit) });
</script>

<a class="button primary" href="#/leaks">{t("leaks.title")}</a>

{#await ask("tallies", { hands } as unknown as Requests["tallies"])}
  <p class="soft">{t("loading")}</p>
{:then players}
  <table>
    <thead>
      <tr>
        <th>{t("scores.player")}</th>{#each RATES as rate (rate)}<th>{t(`rate.${rate}`)}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each players as { name, hero, hands, results, rates } (name)}
        <tr>
          <th scope="row">
            <strong>{name}{hero ? ` (${t("you")})` : ""}</strong>
            <p class="soft">
              {[t("games.hands", { n: hands }), ...results.map(result)].join(" · ")}
            </p>
          </th>
          {#each RATES as rate (rate)}<td>{rates[rate] === null ? "–" : percent(rates[rate])}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
{:catch error}
  <Failure text={explain(error)} />
{/await}

<style>
  table {
    font-size: 0.86rem;
  }
</style>
