<!-- The imported tournaments, and the prizes for which their final tables are judged. -->
<script lang="ts">
  import { ask } from "../../device/ask";
  import { keepPrizes } from "../../device/imports";
  import { sum } from "../../device/statistics";
  import type { PastGame } from "../../../generated/messages";
  import { day, percent, t } from "../../i18n.svelte";
  import Failure from "../../ui/Failure.svelte";
  import Sheet from "../../ui/Sheet.svelte";
  import { Task } from "../../ui/task.svelte";

  let { games }: { games: PastGame[] } = $props();
  let shown = $state(20);
  let open = $state<{ tournament: string; text: string; isPaid: boolean }>();
  const task = new Task();

  const tournaments = $derived.by(() => {
    const found: Record<
      string,
      { name: string; time: number; hands: number; final: number; prizes: number[] }
    > = {};
    for (const { imported, record, time } of games) {
      const name = imported?.tournament;
      if (!name) continue;
      const one = (found[`#${name}`] ??= { name, time, hands: 0, final: 0, prizes: [] });
      const payouts = (record?.payouts ?? []) as number[];
      one.hands += 1;
      one.final += Number(payouts.length > 0);
      if (payouts.length > one.prizes.length) one.prizes = payouts;
    }
    return Object.values(found);
  });
  const shares = (prizes: number[]) =>
    prizes.map((prize) => percent(prize / sum(prizes), 1).replace(".0", "")).join(" ");

  const save = task.submit(async () => {
    await keepPrizes([await ask("prizes", { tournament: open!.tournament, text: open!.text })]);
    open = undefined;
  });
  const clear = task.submit(async () => {
    await keepPrizes([{ tournament: open!.tournament, prizes: [], finishers: [] }]);
    open = undefined;
  });
</script>

{#if tournaments.length}
  <details class="tournaments">
    <summary>{t("prizes.tournaments")}</summary>
    <ul class="plain-list">
      {#each tournaments.slice(0, shown) as { name, time, hands, final, prizes } (name)}
        <li class="row">
          <span class="grow">
            <strong>{name}</strong>
            <span class="soft">{t("games.hands", { n: hands })}{time ? ` · ${day(time, "UTC")}` : ""}</span>
            {#if final}<span class="soft">
                {t("prizes.judged", { n: final, shares: shares(prizes) })}
              </span>{/if}
          </span>
          <button
            class="button small"
            onclick={() =>
              ([task.error, open] = ["", { tournament: name, text: shares(prizes), isPaid: final > 0 }])}
          >
            {t("prizes.title")}
          </button>
        </li>
      {/each}
    </ul>
    {#if tournaments.length > shown}<button class="button" onclick={() => (shown *= 2)}>
        {t("games.more")}
      </button>{/if}
  </details>
{/if}

{#if open}
  <Sheet title={t("prizes.title")} onclose={() => (open = undefined)}>
    <form class="stack" onsubmit={save}>
      <p>{t("prizes.about", { tournament: open.tournament })}</p>
      <label class="field">
        <span>{t("prizes.field")}</span><input
          bind:value={open.text}
          placeholder="50 30 20"
          maxlength="200"
        />
      </label>
      <Failure text={task.error} />
      <div class="row">
        {#if open.isPaid}<button class="button grow" type="button" onclick={clear}>
            {t("prizes.clear")}
          </button>{/if}
        <button class="button primary grow">{t("prizes.save")}</button>
      </div>
    </form>
  </Sheet>
{/if}

<style>
  li {
    padding: 6px 0;
    border-top: 1px solid var(--line);
  }
  li .grow {
    display: grid;
    overflow-wrap: anywhere;
  }
</style>
