<!-- How an event runs: its rounds, or its blinds. -->
<script lang="ts" module>
  export const firstPlan = () => ({
    rounds: 4,
    deals: 4,
    seating: "standing",
    same_deals: false,
    level_seconds: 300,
  });
</script>

<script lang="ts">
  import { t } from "../i18n.svelte";
  import Choice from "../ui/Choice.svelte";
  import Select from "../ui/Select.svelte";
  import Toggle from "../ui/Toggle.svelte";

  let { plan = $bindable(), isTournament }: { plan: ReturnType<typeof firstPlan>; isTournament: boolean } =
    $props();
</script>

{#if isTournament}
  <Select
    label={t("event.level")}
    options={[120, 300, 600, 900]}
    bind:value={plan.level_seconds}
    text={(n) => t("event.minutes", { n: n / 60 })}
  />
{:else}
  <div class="row">
    <Select label={t("event.rounds")} options={[1, 2, 3, 4, 5, 6, 8, 10]} bind:value={plan.rounds} />
    <Select label={t("event.deals")} options={[1, 2, 3, 4, 6, 8]} bind:value={plan.deals} />
  </div>
  <Choice
    label={t("event.seating")}
    options={["standing", "random"]}
    bind:value={plan.seating}
    text={(it) => t(`event.by-${it}`)}
  />
  <Toggle label={t("event.same-deals")} bind:checked={plan.same_deals} />
{/if}
