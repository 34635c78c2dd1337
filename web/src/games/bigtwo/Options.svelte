<script lang="ts">
  import { preferences } from "../../device/preferences.svelte";
  import { number, t } from "../../i18n.svelte";
  import Select from "../../ui/Select.svelte";
  import Toggle from "../../ui/Toggle.svelte";
  import {
    ANTES,
    hasAnte,
    hasTarget,
    presetOf,
    SEATINGS,
    seatingText,
    SEVENTEEN,
    type Chosen,
  } from "./choices";
  import RulePicker from "./RulePicker.svelte";

  let { chosen = $bindable(), solo, event }: { chosen: Chosen; solo: boolean; event?: boolean } = $props();
  const device = $derived(preferences.bigtwo as Chosen);
  const note = $derived.by(() => {
    if (!solo || presetOf(chosen.rules) !== "classic") return "";
    return t(preferences.level === "grandmaster" ? "options.unranked-level" : "options.ranked-with-four");
  });

  function seat(option: number) {
    chosen.rules.seventeen = option === SEVENTEEN;
    chosen.seats = option === SEVENTEEN ? 3 : option;
  }
</script>

<RulePicker bind:chosen {note}>
  {#snippet beside()}
    <Select
      label={t(event ? "options.per-table" : "options.players")}
      options={SEATINGS}
      bind:value={() => (chosen.rules.seventeen ? SEVENTEEN : chosen.seats), seat}
      text={seatingText}
    />
    {#if hasAnte(chosen.rules)}
      <Select label={t("options.ante")} options={ANTES} bind:value={chosen.ante} text={number} />
    {/if}
  {/snippet}
  {#snippet match()}
    {#if !event}<div class="fields" style:--least="8rem">
        <Select
          label={t("options.deals")}
          options={[0, 2, 4, 8, 10, 16, 20]}
          bind:value={chosen.deals}
          text={(n) => (n ? t("options.n-deals", { n }) : t("options.endless"))}
        />
        {#if hasTarget(chosen.rules)}
          <Select
            label={t("options.target")}
            options={[0, 30, 50, 100, 200]}
            bind:value={chosen.target}
            text={(n) => (n ? t("options.to-target", { n }) : t("options.no-target"))}
          />
        {/if}
      </div>{/if}
  {/snippet}
  {#snippet extra()}
    <Toggle label={t("options.counter-clockwise")} bind:checked={device.counterClockwise} />
    {#if solo}<p class="soft">{t("options.ranked")}</p>{/if}
  {/snippet}
</RulePicker>
