<script lang="ts">
  import { t } from "../../i18n.svelte";
  import Choice from "../../ui/Choice.svelte";
  import Select from "../../ui/Select.svelte";
  import { BLINDS, type Chosen } from "./choices";

  let { chosen = $bindable(), event }: { chosen: Chosen; event?: boolean } = $props();
</script>

<div class="fields">
  <div class="wide">
    <Select
      label={t("options.betting")}
      options={["limit", "pot", "half-pot"]}
      bind:value={chosen.betting}
      text={(name) => t(`betting.${name}`)}
    />
  </div>
  <Select
    label={t("options.blinds")}
    options={Object.keys(BLINDS).map(Number)}
    bind:value={chosen.bigBlind}
    text={(big) => BLINDS[big].join("/")}
  />
  <Select
    label={t(event ? "options.per-table" : "options.players")}
    options={[2, 3, 4, 5, 6, 7, 8].filter((n) => !event || n >= 4)}
    bind:value={() => Math.max(event ? 4 : 2, chosen.seats), (seats) => (chosen.seats = seats)}
  />
</div>
{#if !event}<Choice
    label={t("options.format")}
    hideLabel
    options={["ring", "sit-and-go"]}
    bind:value={chosen.format}
    text={(name) => t(`format.${name}`)}
  />{/if}

<style>
  .wide {
    flex: 1.3 1 6.5rem;
    min-width: 0;
  }
</style>
