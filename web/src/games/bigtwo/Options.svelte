<!-- A preset first, with the single settings folded away. -->
<script lang="ts">
  import { number, t } from "../../i18n.svelte";
  import Select from "../../ui/Select.svelte";
  import Sheet from "../../ui/Sheet.svelte";
  import Toggle from "../../ui/Toggle.svelte";
  import { hasAnte, presetOf, PRESETS, type Chosen } from "./choices";
  import { OPTIONS, SWITCHES, valueText } from "./rules";

  let { chosen = $bindable(), solo }: { chosen: Chosen; solo: boolean } = $props();
  const preset = $derived(presetOf(chosen.rules) ?? "custom");
  const presets = $derived([...new Set([...Object.keys(PRESETS), preset])]);
  let unfolded = $state(false);

  function choose(name: string) {
    if (name in PRESETS) Object.assign(chosen, { preset: name, rules: structuredClone(PRESETS[name]) });
  }

  function flip(setting: string, on: boolean) {
    chosen.rules[setting] = on;
    if (setting === "seventeen" && on) chosen.seats = 3;
  }
</script>

<div class="row">
  <div class="wide">
    <Select
      label={t("options.rules")}
      options={presets}
      bind:value={() => preset, choose}
      text={(name) => t(`preset.${name}`)}
    />
  </div>
  <Select label={t("options.players")} options={[2, 3, 4]} bind:value={chosen.seats} />
  {#if hasAnte(chosen.rules)}
    <Select
      label={t("options.ante")}
      options={[5, 10, 25, 50, 100, 250]}
      bind:value={chosen.ante}
      text={number}
    />
  {/if}
</div>
<div class="row">
  <p class="soft grow">
    {t(`preset.${preset}.about`)}
    {solo && preset === "classic" ? t("options.ranked-with-four") : ""}
  </p>
  <button type="button" class="button small" onclick={() => (unfolded = true)}>
    {t("options.house-rules")}
  </button>
</div>

{#if unfolded}
  <Sheet title={t("options.house-rules")} onclose={() => (unfolded = false)}>
    {#if solo}<p class="soft">{t("options.ranked")}</p>{/if}
    <Select
      label={t("options.deals")}
      options={[0, 2, 4, 8, 10, 16, 20]}
      bind:value={chosen.deals}
      text={(n) => (n ? t("options.n-deals", { n }) : t("options.endless"))}
    />
    {#if !hasAnte(chosen.rules)}
      <Select
        label={t("options.target")}
        options={[0, 30, 50, 100, 200]}
        bind:value={chosen.target}
        text={(n) => (n ? t("options.to-target", { n }) : t("options.no-target"))}
      />
    {/if}
    {#each Object.entries(OPTIONS) as [setting, options] (setting)}
      <Select
        label={t(`rule.${setting}`)}
        {options}
        bind:value={
          () => JSON.stringify(chosen.rules[setting]), (value) => (chosen.rules[setting] = JSON.parse(value))
        }
        text={(value) => valueText(setting, JSON.parse(value))}
      />
    {/each}
    {#each SWITCHES as setting (setting)}
      <Toggle
        label={t(`rule.${setting}`)}
        bind:checked={() => !!chosen.rules[setting], (on) => flip(setting, on)}
      />
    {/each}
    <button class="button" onclick={() => choose(chosen.preset)}>
      {t("options.reset", { name: t(`preset.${chosen.preset}`) })}
    </button>
  </Sheet>
{/if}

<style>
  .wide {
    flex: 1.8;
    min-width: 0;
  }
  p {
    line-height: 1.25;
  }
</style>
