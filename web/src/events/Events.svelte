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
  import Select from "../ui/Select.svelte";
  import { Task } from "../ui/task.svelte";
  import Toggle from "../ui/Toggle.svelte";
  import EventRow from "./EventRow.svelte";

  const task = new Task();
  const open = new Polled(() => api<Events>("events"), 5000);
  const plan = $state({
    title: "",
    listed: false,
    rounds: 4,
    seating: "standing",
    same_deals: false,
    bots: false,
    level_seconds: 300,
  });
  let deals = $state(4);
  let clock = $state(30);
  const { isTournament } = $derived(GAMES[preferences.friends.game]);
  const table = $derived(chosenTable(preferences.friends));

  const create = task.submit(async () => {
    const own = isTournament
      ? { format: "sit-and-go", seats: Math.max(4, table.seats!) }
      : { deals, target: undefined };
    const settings = { ...table, clock, ...own };
    const event = { ...plan, same_deals: plan.same_deals && !isTournament, settings };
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
        <Select label={t("event.deals")} options={[1, 2, 3, 4, 6, 8]} bind:value={deals} />
      </div>
      <Choice
        label={t("event.seating")}
        options={["standing", "random"]}
        bind:value={plan.seating}
        text={(it) => t(`event.by-${it}`)}
      />
      <Toggle label={t("event.same-deals")} bind:checked={plan.same_deals} />
    {/if}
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
