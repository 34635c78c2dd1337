<!-- Who is playing, and by which rules. Once a deal is written down, the number of players is fixed. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../../../i18n.svelte";
  import { Problem } from "../../../notices.svelte";
  import Failure from "../../../ui/Failure.svelte";
  import Select from "../../../ui/Select.svelte";
  import { Task } from "../../../ui/task.svelte";
  import Toggle from "../../../ui/Toggle.svelte";
  import RulePicker from "../RulePicker.svelte";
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
  const typed = $state([...first.names, "", ""].slice(0, 4));
  const unnamed = (player: number) => t("pad.player", { n: player + 1 });

  async function save() {
    const names = typed.slice(0, players).map((name, player) => name.trim() || unnamed(player));
    if (new Set(names).size < players) throw new Problem("pad.same-name");
    const rules = { ...$state.snapshot(chosen.rules), seventeen: players === 3 && !!chosen.rules.seventeen };
    await onsave({ ...notes, names, preset: chosen.preset, rules });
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
      {#if !notes.deals.length}
        <Select label={t("options.players")} options={[2, 3, 4]} bind:value={players} />
      {/if}
    {/snippet}
  </RulePicker>
  {#if players === 3}
    <Toggle
      label={t("rule.seventeen")}
      bind:checked={() => !!chosen.rules.seventeen, (on) => (chosen.rules.seventeen = on)}
    />
  {/if}
  <Failure text={task.error} />
  <div class="row">
    {#if oncancel}<button type="button" class="button" onclick={oncancel}>{t("cancel")}</button>{/if}
    <button class="button primary grow">
      {t(task.busy ? "loading" : notes.deals.length ? "named.save" : "pad.start")}
    </button>
  </div>
</form>

<style>
  .names {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
  }
</style>
