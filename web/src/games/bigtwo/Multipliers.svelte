<!-- The usual multipliers, or steps of a table's own. -->
<script lang="ts">
  import { t } from "../../i18n.svelte";
  import IconButton from "../../ui/IconButton.svelte";
  import Select from "../../ui/Select.svelte";
  import { OPTIONS, valueText } from "./rules";

  let { steps = $bindable() }: { steps: number[][] } = $props();
  const from = (least: number, most: number) => Array.from({ length: most - least + 1 }, (_, n) => least + n);
  const [CARDS, TIMES] = [from(1, 18), from(2, 10)];
  let editing = $state(false);
  const isOwn = $derived(editing || !OPTIONS.multipliers.includes(JSON.stringify(steps)));
  const next = $derived(steps.length ? steps.at(-1)!.map((number) => number + 1) : [8, 2]);

  function choose(option: string) {
    editing = option === "own";
    if (!editing) steps = JSON.parse(option);
    else if (!steps.length) steps = [next];
  }
</script>

<Select
  label={t("rule.multipliers")}
  options={[...OPTIONS.multipliers, "own"]}
  bind:value={() => (isOwn ? "own" : JSON.stringify(steps)), choose}
  text={(option) => (option === "own" ? t("steps.own") : valueText("multipliers", JSON.parse(option)))}
/>
{#if isOwn}
  <div class="panel" onchange={() => (editing = true)}>
    {#each steps as step, index (index)}
      <div class="row">
        <select class="grow" aria-label={t("steps.from")} bind:value={step[0]}>
          {#each CARDS as n (n)}<option value={n}>{t("steps.from-cards", { n })}</option>{/each}
        </select>
        <select aria-label={t("steps.times")} bind:value={step[1]}>
          {#each TIMES as n (n)}<option value={n}>× {n}</option>{/each}
        </select>
        <IconButton
          icon="close"
          label={t("steps.remove")}
          onclick={() => ((editing = true), (steps = steps.toSpliced(index, 1)))}
        />
      </div>
    {/each}
    {#if CARDS.includes(next[0]) && TIMES.includes(next[1])}
      <button class="button" onclick={() => ((editing = true), (steps = [...steps, next]))}>
        {t("steps.add")}
      </button>
    {/if}
  </div>
{/if}

<style>
  .panel {
    display: grid;
    gap: 8px;
    padding: 10px;
  }
</style>
