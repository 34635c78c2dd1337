<!-- Events to join, and the form that makes one. -->
<script lang="ts">
  import { chosenTable } from "../device/choices.svelte";
  import { preferences } from "../device/preferences.svelte";
  import { GAMES } from "../games";
  import type { Events, ListedEvent } from "../../generated/messages";
  import { t } from "../i18n.svelte";
  import { api, asPlayer } from "../online/api";
  import CodeField from "../online/CodeField.svelte";
  import { Polled } from "../online/polling.svelte";
  import { goAfter } from "../route.svelte";
  import TableOptions from "../screens/TableOptions.svelte";
  import Choice from "../ui/Choice.svelte";
  import Failure from "../ui/Failure.svelte";
  import Page from "../ui/Page.svelte";
  import { Task } from "../ui/task.svelte";
  import Toggle from "../ui/Toggle.svelte";
  import EventRow from "./EventRow.svelte";
  import PlanFields, { firstPlan } from "./PlanFields.svelte";

  const task = new Task();
  const open = new Polled(() => api<Events>("events"), 5000);
  let plan = $state({ ...firstPlan(), title: "", listed: false, bots: false });
  let clock = $state(30);
  const { isTournament } = $derived(GAMES[preferences.friends.game]);
  const table = $derived(chosenTable(preferences.friends));

  const create = task.submit(async () => {
    const { deals, ...rest } = plan;
    const own = isTournament
      ? { format: "sit-and-go", seats: Math.max(4, table.seats!) }
      : { deals, target: undefined };
    const settings = { ...table, clock, ...own };
    const event = { ...rest, same_deals: plan.same_deals && !isTournament, settings };
    await goAfter(asPlayer<{ code: string }>("events", event).then(({ code }) => `e/${code}`));
  });
</script>

{#snippet list(title: string, events: ListedEvent[] | undefined)}
  {#if events?.length}
    <section class="panel stack">
      <h2>{t(title)}</h2>
      {#each events as event (event.code)}<EventRow {event} />{/each}
    </section>
  {/if}
{/snippet}

<Page title={t("tile.events")}>
  <CodeField label={t("event.code")} screen="e" />
  {#await asPlayer<Events>("own-events").catch(() => null) then own}{@render list(
      "event.yours",
      own?.events,
    )}{/await}
  {@render list("event.listed-now", open.value?.events)}
  <form class="panel stack" onsubmit={create}>
    <h2>{t("event.new")}</h2>
    <p class="soft">{t("event.about")}</p>
    <label class="field">
      <span>{t("event.title")}</span><input required bind:value={plan.title} />
    </label>
    <TableOptions solo={false} event />
    <PlanFields bind:plan {isTournament} />
    <Choice
      label={t("friends.clock")}
      options={[15, 30, 60]}
      bind:value={clock}
      text={(n) => t("seconds", { n })}
    />
    <Toggle label={t("event.allow-bots")} bind:checked={plan.bots} />
    <Toggle label={t("event.list-it")} bind:checked={plan.listed} />
    <Failure text={table.ante ? t("event.no-stakes") : task.error} />
    <button class="button primary" disabled={task.busy || !!table.ante}>{t("event.create")}</button>
  </form>
</Page>
