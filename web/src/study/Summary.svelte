<!-- How a deal swung, its costliest moves, and every decision beside Master's. -->
<script lang="ts">
  import { GAMES } from "../games";
  import type { DealReview } from "../../generated/messages";
  import { gain, money, say, t, viewing } from "../i18n.svelte";
  import Chart from "../ui/Chart.svelte";

  let { verdict, onjump }: { verdict: DealReview; onjump: (index: number) => void } = $props();
  const { game, decisions, findings, payoff } = $derived(verdict);
  const { moveWords } = $derived(GAMES[game]);
  const swing = $derived([
    ...decisions.map(({ expected }) => expected),
    ...(payoff === null ? [] : [payoff]),
  ]);
  const flagged = $derived(
    findings.map(({ index }) => decisions.findIndex((decision) => decision.index === index)),
  );
</script>

{#if swing.length > 1}
  <Chart
    lines={[swing]}
    text={(chips) => gain(Math.round(chips))}
    {flagged}
    label={t("review.swing")}
    height={110}
  />
{/if}
{#if verdict.cards !== null}<p>
    <strong>{t("review.result", { result: gain(payoff!) })}</strong>
    {t("review.luck", { cost: money(verdict.cost), rest: gain(verdict.cards) })}
  </p>{/if}
<h3>
  {t(!findings.length ? "review.clean" : viewing.another ? "review.their-costliest" : "review.costliest")}
</h3>
{#each findings as finding (finding.index)}
  <button class="panel finding" onclick={() => onjump(finding.index)}>
    <span class="row">
      <strong class="grow">{moveWords(finding.move)}</strong><strong class="bad">
        {gain(-finding.loss)}
      </strong>
    </span>
    {say(finding)}
    <span class="soft">{t("review.best", { move: moveWords(finding.best) })}</span>
  </button>
{/each}
{#if decisions.length}
  <details>
    <summary>{t(viewing.another ? "review.their-decisions" : "review.decisions")}</summary>
    <table>
      <thead>
        <tr>
          <th>{t(viewing.another ? "review.move" : "review.played")}</th><th class="left">
            {t("level.master")}
          </th><th>{t("review.cost")}</th>
        </tr>
      </thead>
      <tbody>
        {#each decisions as { index, move, best, loss } (index)}
          <tr>
            <td><button class="jump" onclick={() => onjump(index)}>{moveWords(move)}</button></td>
            <td class="left">{move === best ? "✓" : moveWords(best)}</td>
            <td>{loss ? gain(-loss) : ""}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </details>
{/if}

<style>
  .finding {
    display: grid;
    gap: 2px;
    padding: 10px 14px;
    text-align: left;
  }
  .jump {
    min-height: var(--touch);
    margin: -8px 0;
    color: var(--link);
    text-align: left;
    text-decoration: underline;
  }
</style>
