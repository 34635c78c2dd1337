<!-- A preset or a player's own rules, with the single settings a tap away. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../../i18n.svelte";
  import Select from "../../ui/Select.svelte";
  import { presetOf, PRESETS, type Rules } from "./choices";
  import { loadNamed, named, nameOf } from "./named.svelte";

  interface Props {
    chosen: { preset: string; rules: Rules };
    /** Follows the line about the rules. */
    note?: string;
    /** Fields beside the list of rules. */
    beside?: Snippet;
    /** Fields for a whole match, under those. */
    match?: Snippet;
    /** Follows the house rules, in their sheet. */
    extra?: Snippet;
  }
  let { chosen = $bindable(), note = "", beside, match, extra }: Props = $props();
  const OWN = "own:";
  const own = $derived(nameOf(chosen.rules));
  const preset = $derived(presetOf(chosen.rules));
  const shown = $derived(preset ?? (own === undefined ? "custom" : OWN + own));
  const options = $derived([
    ...new Set([...Object.keys(PRESETS), ...named.all.map(({ name }) => OWN + name), shown]),
  ]);
  let unfolded = $state(false);

  function choose(option: string) {
    const rules = PRESETS[option] ?? named.all.find(({ name }) => OWN + name === option)?.rules;
    if (option in PRESETS) chosen.preset = option;
    if (rules) chosen.rules = { ...$state.snapshot(rules), seventeen: chosen.rules.seventeen };
  }

  $effect(() => void loadNamed());
</script>

<div class="fields">
  <div class="wide">
    <Select
      label={t("options.rules")}
      {options}
      bind:value={() => shown, choose}
      text={(option) => (option.startsWith(OWN) ? option.slice(OWN.length) : t(`preset.${option}`))}
    />
  </div>
  {@render beside?.()}
</div>
{@render match?.()}
<div class="row listed">
  <p class="soft grow">{t(`preset.${preset ?? "custom"}.about`)} {note}</p>
  <button type="button" class="button small" onclick={() => (unfolded = true)}>
    {t("options.house-rules")}
  </button>
</div>

{#if unfolded}
  {#await import("./HouseRules.svelte") then { default: HouseRules }}
    <HouseRules
      bind:rules={chosen.rules}
      preset={chosen.preset}
      {extra}
      onreset={() => choose(chosen.preset)}
      onclose={() => (unfolded = false)}
    />
  {/await}
{/if}

<style>
  .wide {
    flex: 1.6 1 7.5rem;
    min-width: 0;
  }
  p {
    line-height: 1.25;
  }
</style>
