<!-- Scores for people who play with real cards. -->
<script lang="ts">
  import { preferences } from "../../../device/preferences.svelte";
  import { randomKey } from "../../../device/storage.svelte";
  import { signed, t } from "../../../i18n.svelte";
  import { isProblem, Problem, report } from "../../../notices.svelte";
  import { hasServer } from "../../../route.svelte";
  import { confirm } from "../../../ui/confirm.svelte";
  import Page from "../../../ui/Page.svelte";
  import { areAlike, type Chosen } from "../choices";
  import { rulesName } from "../named.svelte";
  import DealSheet from "./DealSheet.svelte";
  import { seatsOf } from "./entry";
  import { KeptPad, type Entry, type Notes } from "./pad.svelte";
  import Settlement from "./Settlement.svelte";
  import Setup from "./Setup.svelte";

  const kept = new KeptPad();
  const pad = $derived(kept.pad);
  const loaded = kept.load();
  let settingUp = $state.raw<Notes>();
  let isSending = $state(false);
  let editing = $state<number>();

  function blank(): Notes {
    const { preset, rules, ante, seats } = $state.snapshot(preferences.bigtwo as Chosen);
    const isPadNewer = pad?.beside && areAlike(pad.beside, rules);
    const chosen = isPadNewer ? pad! : { preset, rules, ante };
    return { ...chosen, names: pad?.names ?? Array(seats).fill(""), deals: [], ended: false, key: undefined };
  }

  async function setUp(notes: Notes) {
    if (pad?.deals.length && !notes.deals.length) {
      const question = { title: t("pad.new"), text: t("pad.new-about"), yes: t("pad.start") };
      if (!(await confirm(question))) return;
    }
    await kept
      .save({ ...notes, beside: $state.snapshot((preferences.bigtwo as Chosen).rules) })
      .catch((error) => {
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

  async function prepare() {
    if (!pad!.key) await kept.save({ ...pad!, key: randomKey() });
    const { key, names, rules, ante = 1, deals } = pad!;
    return { key, pad: { players: names.length, rules, ante, deals } };
  }

  const widest = (figures: number[]) => Math.max(...figures.map((it) => signed(it).length));
  const end = (ended: boolean) => kept.save({ ...pad!, ended }).catch(report);
</script>

{#snippet cell(name: string, points: number, isBrief = false)}
  <div class="cell">
    <span class={{ "one-line typed": isBrief }}>{name}</span>
    <strong class={{ good: points > 0, bad: points < 0 }}>{signed(points)}</strong>
  </div>
{/snippet}

<Page title={t("tile.pad")}>
  {#await loaded then}
    {#if !pad || settingUp}
      <Setup notes={settingUp ?? blank()} onsave={setUp} oncancel={pad && (() => (settingUp = undefined))} />
    {:else if pad.ended}
      <Settlement {pad} />
      {#if hasServer}<button class="button" onclick={() => (isSending = true)}>
          {t("pad.to-club")}
        </button>{/if}
      {#if isSending}
        {#await import("../../../clubs/SendPad.svelte") then { default: SendPad }}
          <SendPad game="bigtwo" names={pad.names} {prepare} onclose={() => (isSending = false)} />
        {/await}
      {/if}
      <div class="fields" style:--least="7rem">
        <button class="button grow" onclick={() => end(false)}>{t("pad.go-on")}</button>
        <button class="button primary grow" onclick={() => (settingUp = blank())}>{t("pad.new")}</button>
      </div>
    {:else}
      <button class="button primary" onclick={() => (editing = pad.deals.length)}>
        {t("pad.add", { n: pad.deals.length + 1 })}
      </button>
      <section class="panel">
        <div
          class="cells totals"
          style:--digits={widest(pad.totals.nets)}
          role="group"
          aria-label={t("scores.total")}
        >
          {#each pad.totals.nets as net, who (who)}{@render cell(pad.names[who], net)}{/each}
        </div>
        {#each [...pad.totals.deals.entries()].reverse() as [index, { payoffs }] (index)}
          <div class="deal">
            <button aria-label={t("pad.correct", { n: index + 1 })} onclick={() => (editing = index)}>
              {index + 1}
            </button>
            <div class="cells" style:--digits={widest(payoffs)}>
              {#each seatsOf(pad.deals[index], pad.names) as who, seat (who)}
                {@render cell(pad.names[who], payoffs[seat], true)}
              {/each}
            </div>
          </div>
        {/each}
        <p class="soft">{rulesName(pad.rules)}{pad.deals.length ? ` · ${t("pad.tap-to-correct")}` : ""}</p>
      </section>
      <div class="fields" style:--least="7rem">
        <button class="button grow" onclick={() => (settingUp = pad)}>{t("pad.settings")}</button>
        {#if pad.deals.length}<button class="button grow" onclick={() => end(true)}>
            {t("pad.finish")}
          </button>{/if}
      </div>
      {#if editing !== undefined}
        <DealSheet {pad} index={editing} onsave={note} onclose={() => (editing = undefined)} />
      {/if}
    {/if}
  {/await}
</Page>

<style>
  section {
    padding: 8px 8px 12px;
  }
  .cells {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(3.4rem, var(--digits) * 0.6rem)), 1fr));
    gap: 2px 4px;
    min-width: 0;
    text-align: center;
  }
  .cell {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: end;
  }
  .cell span {
    color: var(--soft);
    font-size: 0.72rem;
  }
  .cell strong {
    font-weight: 500;
    white-space: nowrap;
  }
  .totals {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(4rem, 21%, var(--digits) * 0.75rem)), 1fr));
    gap: 6px 2px;
    padding: 4px 0 12px;
  }
  .totals span {
    color: var(--ink);
    font-size: 0.84rem;
    font-weight: 600;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  .totals strong {
    font-size: 1.1rem;
    font-weight: 700;
  }
  .deal {
    position: relative;
    display: flex;
    align-items: center;
    padding-block: 3px;
    border-top: 1px solid var(--line);
  }
  .deal:hover {
    background: var(--sunken);
  }
  .deal button {
    min-width: 1.9rem;
    min-height: var(--touch);
    color: var(--link);
    text-decoration: underline;
  }
  .deal button::after {
    content: "";
    position: absolute;
    inset: 0;
  }
  section p {
    padding: 8px 6px 0;
    overflow-wrap: anywhere;
  }
</style>
