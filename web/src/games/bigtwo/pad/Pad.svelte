<!-- Scores for people who play with real cards. -->
<script lang="ts">
  import { preferences } from "../../../device/preferences.svelte";
  import { signed, t } from "../../../i18n.svelte";
  import { isProblem, Problem, report } from "../../../notices.svelte";
  import { confirm } from "../../../ui/confirm.svelte";
  import Page from "../../../ui/Page.svelte";
  import type { Chosen } from "../choices";
  import { loadNamed, rulesName } from "../named.svelte";
  import DealSheet from "./DealSheet.svelte";
  import { KeptPad, type Entry, type Notes } from "./pad.svelte";
  import Settlement from "./Settlement.svelte";
  import Setup from "./Setup.svelte";

  const kept = new KeptPad();
  const pad = $derived(kept.pad);
  const loaded = Promise.all([kept.load(), loadNamed()]);
  let settingUp = $state.raw<Notes>();
  let editing = $state<number>();

  function blank(): Notes {
    const { preset, rules, seats } = preferences.bigtwo as Chosen;
    return { names: Array(seats).fill(""), preset, rules, ...pad, deals: [], ended: false };
  }

  async function setUp(notes: Notes) {
    if (pad?.deals.length && !notes.deals.length) {
      const question = { title: t("pad.new"), text: t("pad.new-about"), yes: t("pad.start") };
      if (!(await confirm(question))) return;
    }
    await kept.save(notes).catch((error) => {
      const misfits = error instanceof Problem && error.code.startsWith("bigtwo.outcome-");
      throw misfits ? new Problem("pad.needs-new") : error;
    });
    settingUp = undefined;
  }

  async function note(entry?: Entry) {
    try {
      await kept.save({ ...pad!, deals: pad!.deals.toSpliced(editing!, 1, ...(entry ? [entry] : [])) });
    } catch (error) {
      if (!isProblem(error, "pad.other-tab")) throw error;
      report(error);
    }
    editing = undefined;
  }

  const end = (ended: boolean) => kept.save({ ...pad!, ended }).catch(report);
</script>

{#snippet figure(points: number)}
  <td class={{ good: points > 0, bad: points < 0 }}>{signed(points)}</td>
{/snippet}

<Page title={t("tile.pad")}>
  {#await loaded then}
    {#if !pad || settingUp}
      <Setup notes={settingUp ?? blank()} onsave={setUp} oncancel={pad && (() => (settingUp = undefined))} />
    {:else if pad.ended}
      <Settlement {pad} />
      <div class="row">
        <button class="button grow" onclick={() => end(false)}>{t("pad.go-on")}</button>
        <button class="button primary grow" onclick={() => (settingUp = blank())}>{t("pad.new")}</button>
      </div>
    {:else}
      <button class="button primary" onclick={() => (editing = pad.deals.length)}>
        {t("pad.add", { n: pad.deals.length + 1 })}
      </button>
      <section class="panel">
        <table>
          <thead>
            <tr>
              <td></td>
              {#each pad.names as name (name)}<th scope="col">{name}</th>{/each}
            </tr>
          </thead>
          <tbody>
            <tr class="totals">
              <th scope="row" class="soft">{t("scores.total")}</th>
              {#each pad.totals.nets as net, who (who)}{@render figure(net)}{/each}
            </tr>
            {#each [...pad.totals.deals.entries()].reverse() as [index, { payoffs }] (index)}
              <tr class="deal">
                <th scope="row">
                  <button aria-label={t("pad.correct", { n: index + 1 })} onclick={() => (editing = index)}>
                    {index + 1}
                  </button>
                </th>
                {#each payoffs as payoff, who (who)}{@render figure(payoff)}{/each}
              </tr>
            {/each}
          </tbody>
        </table>
        <p class="soft">{rulesName(pad.rules)}{pad.deals.length ? ` · ${t("pad.tap-to-correct")}` : ""}</p>
      </section>
      <div class="row">
        <button class="button grow" onclick={() => (settingUp = pad)}>{t("pad.settings")}</button>
        {#if pad.deals.length}<button class="button grow" onclick={() => end(true)}>
            {t("pad.finish")}
          </button>{/if}
      </div>
      {#if editing !== undefined}
        <DealSheet notes={pad} index={editing} onsave={note} onclose={() => (editing = undefined)} />
      {/if}
    {/if}
  {/await}
</Page>

<style>
  section {
    padding: 6px 8px 12px;
  }
  table {
    table-layout: fixed;
    margin-bottom: 10px;
  }
  thead td {
    width: 44px;
  }
  thead th {
    padding-inline: 0 2px;
    color: var(--ink);
    font-size: clamp(0.72rem, 3vw, 0.9rem);
    font-weight: 600;
    overflow-wrap: anywhere;
    vertical-align: bottom;
  }
  .totals td {
    font-size: 1.2rem;
    font-weight: 700;
  }
  .deal {
    position: relative;
  }
  .deal:hover {
    background: var(--sunken);
  }
  .deal th {
    padding: 0;
  }
  .deal button {
    width: 44px;
    height: 44px;
    padding-left: 5px;
    color: var(--link);
    text-align: left;
    text-decoration: underline;
  }
  .deal button::after {
    content: "";
    position: absolute;
    inset: 0;
  }
</style>
