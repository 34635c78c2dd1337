<!-- Who is playing, and by which rules. Once a deal is written down, people can be added but not taken off. -->
<script lang="ts">
  import { untrack } from "svelte";
  import catalogue from "../../../../generated/catalogue.json";
  import { t } from "../../../i18n.svelte";
  import { Problem } from "../../../notices.svelte";
  import Failure from "../../../ui/Failure.svelte";
  import Select from "../../../ui/Select.svelte";
  import { Task } from "../../../ui/task.svelte";
  import Toggle from "../../../ui/Toggle.svelte";
  import { ANTES, hasAnte } from "../choices";
  import RulePicker from "../RulePicker.svelte";
  import { seatsOf } from "./entry";
  import type { Notes } from "./pad.svelte";

  interface Props {
    notes: Notes;
    onsave: (notes: Notes) => Promise<void>;
    oncancel?: () => void;
  }
  let { notes, onsave, oncancel }: Props = $props();
  const task = new Task();
  const first = untrack(() => structuredClone($state.snapshot(notes)));
  let chosen = $state({ preset: first.preset, rules: first.rules as Notes["rules"] });
  let players = $state(first.names.length);
  const typed = $state([...first.names, ...Array<string>(catalogue.limits.pad).fill("")]);
  const fewest = first.deals.length ? first.names.length : 2;
  const counts = [...Array(catalogue.limits.pad + 1).keys()].slice(fewest);
  // A pad from before antes were asked for counts in antes.
  let ante = $state(first.ante ?? (first.deals.length && hasAnte(first.rules) ? 1 : 10));
  const mayBeSeventeen = $derived(players === 3 || players > 4 || (players === 4 && !!first.rules.seventeen));
  const unnamed = (player: number) => t("pad.player", { n: player + 1 });

  async function save() {
    const names = typed.slice(0, players).map((name, player) => name.trim() || unnamed(player));
    if (new Set(names).size < players) throw new Problem("pad.same-name");
    const rules = { ...$state.snapshot(chosen.rules), seventeen: mayBeSeventeen && !!chosen.rules.seventeen };
    const deals = notes.deals.map((entry) => ({ ...entry, seats: seatsOf(entry, notes.names) }));
    await onsave({ ...notes, names, preset: chosen.preset, rules, ante, deals });
  }
</script>

<form class="panel stack" onsubmit={task.submit(save)}>
  <p class="soft">{t(notes.deals.length ? "pad.rescored" : "pad.about")}</p>
  <div class="names">
    {#each { length: players }, player (player)}
      <input
        maxlength="16"
        autocomplete="off"
        aria-label={unnamed(player)}
        placeholder={unnamed(player)}
        bind:value={typed[player]}
      />
    {/each}
  </div>
  <RulePicker bind:chosen>
    {#snippet beside()}
      <Select label={t("options.players")} options={counts} bind:value={players} />
      {#if hasAnte(chosen.rules)}<Select
          label={t("options.ante")}
          options={[1, ...ANTES]}
          bind:value={ante}
        />{/if}
    {/snippet}
  </RulePicker>
  {#if mayBeSeventeen}
    <Toggle
      label={t("rule.seventeen")}
      bind:checked={() => !!chosen.rules.seventeen, (on) => (chosen.rules.seventeen = on)}
    />
  {/if}
  <Failure text={task.error} />
  <div class="row wrap">
    {#if oncancel}<button type="button" class="button" onclick={oncancel}>{t("cancel")}</button>{/if}
    <button class="button primary grow" style:min-width="5rem">
      {t(task.busy ? "loading" : notes.deals.length ? "named.save" : "pad.start")}
    </button>
  </div>
</form>

<style>
  .names {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(8rem, 40%)), 1fr));
    gap: 8px;
  }
</style>
