<script lang="ts">
  import PlanFields, { firstPlan } from "../events/PlanFields.svelte";
  import { GAMES } from "../games";
  import type { ClubPage } from "../../generated/messages";
  import { t } from "../i18n.svelte";
  import Failure from "../ui/Failure.svelte";
  import Sheet from "../ui/Sheet.svelte";
  import { Task } from "../ui/task.svelte";
  import Toggle from "../ui/Toggle.svelte";

  let {
    club,
    onsave,
    onclose,
  }: { club: ClubPage; onsave: (night: object) => Promise<unknown>; onclose: () => void } = $props();
  const task = new Task();
  const zone = new Intl.DateTimeFormat().resolvedOptions().timeZone;
  // Sweden writes a date as the field takes it.
  const start = `${new Date(Date.now() + 86_400_000).toLocaleDateString("sv")}T20:00`;
  let plan = $state({
    ...firstPlan(),
    title: t("night.default-title"),
    start,
    zone,
    weekly: true,
    automatic: true,
  });
</script>

<Sheet title={t("night.plan")} {onclose}>
  <form class="stack" onsubmit={task.submit(() => onsave(plan))}>
    <label class="field">
      <span>{t("event.title")}</span><input required maxlength="60" bind:value={plan.title} />
    </label>
    <label class="field">
      <span>{t("night.start", { zone: zone.replaceAll("_", " ") })}</span>
      <input required type="datetime-local" bind:value={plan.start} />
    </label>
    <Toggle label={t("night.weekly")} bind:checked={plan.weekly} />
    <Toggle label={t("night.automatic")} bind:checked={plan.automatic} />
    <PlanFields bind:plan isTournament={GAMES[club.front!.settings.game].isTournament} />
    <Failure text={task.error} />
    <button class="button primary" disabled={task.busy}>{t("night.add")}</button>
  </form>
</Sheet>
