<!-- An event, for its players, its organiser and anyone with its link. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { preferences } from "../device/preferences.svelte";
  import { appointment, signed, t } from "../i18n.svelte";
  import { report } from "../notices.svelte";
  import { asPlayer } from "../online/api";
  import DeviceLink from "../online/DeviceLink.svelte";
  import Invite from "../online/Invite.svelte";
  import NameField from "../online/NameField.svelte";
  import Countdown from "../table/Countdown.svelte";
  import { confirm } from "../ui/confirm.svelte";
  import Failure from "../ui/Failure.svelte";
  import { download } from "../ui/files";
  import IconButton from "../ui/IconButton.svelte";
  import Page from "../ui/Page.svelte";
  import { Task } from "../ui/task.svelte";
  import Toggle from "../ui/Toggle.svelte";
  import { askEvent, attend, followEvent, goToNewTable, visited } from "./following.svelte";
  import { kindText, outcomeText, scoreText, scoreTitle, stageText, statusText } from "./words";

  let { id }: { id: string } = $props();
  const followed = untrack(() => followEvent(id));
  const task = new Task();
  let linking = $state(false);
  const event = $derived(followed.value);
  const own = $derived(event?.standings.find(({ name }) => name === event.you));
  const isOver = $derived(event?.phase === "finished" || event?.phase === "ending");
  const isOwn = $derived(!!(event?.organiser || event?.you));

  const act = (type: string, name?: string) => task.run(() => followed.take(() => askEvent(id, type, name)));

  async function ask(type: string, name?: string) {
    const words = { title: t(`event.${type}`, { name: name ?? "" }), text: t(`event.${type}-about`) };
    if (await confirm({ ...words, yes: t(`event.${type}-yes`) })) await act(type, name);
  }

  const saveCsv = () =>
    asPlayer<Blob>(`events/${event!.code}/standings.csv`).then(
      (sheet) => download(`twobad-${event!.code}.csv`, sheet, "text/csv"),
      report,
    );

  let wasPaused = false;
  $effect(() => void (isOwn && !isOver && untrack(() => attend(event!.code))));
  $effect(() => {
    if (!event) return;
    // A pause is when players come here, and the clock waits for nobody afterwards.
    if (wasPaused && event.phase === "running") visited.delete(event.your_table!);
    wasPaused = event.phase === "paused";
    goToNewTable(event);
  });
</script>

<Page title={event?.title ?? t("tile.events")} up={event?.club ? `c/${event.club.code}` : undefined}>
  <Failure text={followed.failure} />
  {#if event}
    <section class="panel stack">
      <div class="row">
        <div class="grow">
          <h2 role="status" data-phase={event.phase}>{stageText(event)}</h2>
          <p class="soft">{kindText(event)} · {t("event.players", { n: event.players })}</p>
          {#if event.starts && event.phase === "open"}
            <p>
              {t(event.automatic ? "night.starts" : "night.starts-by-word", {
                time: appointment(event.starts),
              })}
            </p>
          {/if}
          {#if event.plan.bots}<p class="soft">{t("event.has-bots")}</p>{/if}
        </div>
        {#if event.seconds && event.phase === "running"}<Countdown
            deadline={followed.time + 1000 * event.seconds}
          />{/if}
      </div>
      {#if event.your_table}
        <a class={["button", { primary: event.phase === "running" }]} href="#/t/{event.your_table}">
          {t("event.to-table", { number: own?.table ?? 1 })}
        </a>
      {:else if event.phase === "finished" && event.round && !event.refusal}
        {#each outcomeText(event) as line, n (n)}<p class={{ place: !n }}>{line}</p>{/each}
      {:else if event.refusal}
        <p role="alert">{t(`event.${event.refusal}`)}</p>
      {:else if own && event.phase !== "open" && (isOver || own.status !== "in")}
        <p class="place">{t("event.your-place", { place: own.place, players: event.standings.length })}</p>
      {:else if event.you && !isOver}
        <p>
          {t(!own ? "event.asked" : event.phase === "open" ? "event.joined" : "event.next-table", {
            name: event.you,
          })}
        </p>
      {:else if !isOver && event.locked && !event.organiser}
        <p>{t("server.event-locked")}</p>
      {:else if !isOver}
        <form
          class="row join"
          onsubmit={(submit) => (
            submit.preventDefault(),
            act("join", event.club ? undefined : preferences.name)
          )}
        >
          {#if !event.club}<NameField />{/if}
          <button class={["button", { primary: !event.organiser, grow: event.club }]}>
            {t(event.organiser ? "event.play-too" : "friends.join")}
          </button>
        </form>
      {/if}
      <Failure text={task.error} />
      {#if event.deserted}<p class="soft">{t("event.deserted")}</p>{/if}
      {#if event.organiser && !isOver}
        {#if event.asking.length > 1}
          <button class="button" onclick={() => act("admit")}>
            {t("event.admit-all", { n: event.asking.length })}
          </button>
        {/if}
        {#each event.asking as name (name)}
          <div class="row">
            <span class="grow">{t("event.is-late", { name })}</span>
            <button class="button small primary" onclick={() => act("admit", name)}>
              {t("event.admit")}
            </button>
            <IconButton
              icon="close"
              label={t("event.remove", { name })}
              onclick={() => act("remove", name)}
            />
          </div>
        {/each}
        <div class="row">
          {#if event.phase === "open"}
            <button class="button primary grow" onclick={() => act("start")}>{t("event.start")}</button>
          {:else if event.phase === "paused"}
            <button class="button primary grow" onclick={() => act("resume")}>{t("event.resume")}</button>
          {:else}
            <button class="button grow" onclick={() => act("pause")}>{t("event.pause")}</button>
          {/if}
          <button class="button bad" onclick={() => ask("end")}>{t("event.end-yes")}</button>
        </div>
        <Toggle
          label={t("event.lock")}
          bind:checked={() => event.locked, (locked) => act(locked ? "lock" : "unlock")}
        />
      {/if}
      {#if !event.club && (event.phase === "open" || (event.organiser && !isOver))}
        <Invite code={event.code} path="e/{event.code}" label={t("event.code")} />
      {/if}
    </section>
    {#if event.standings.length}
      {const hasBegun = $derived(event.round > 0)}
      <div class="panel">
        <table class="standings">
          <thead>
            <tr>
              {#if hasBegun}<th>#</th>{/if}
              <th class="left">{t("scores.player")}</th>
              {#if hasBegun}<th>{event.tables ? t("event.table") : ""}</th><th>{scoreTitle(event)}</th>{/if}
            </tr>
          </thead>
          <tbody>
            {#each event.standings as row (row.name)}
              <tr class={{ you: row === own }}>
                {#if hasBegun}<td class="rank">{row.place}</td>{/if}
                <th scope="row" class="left">
                  {row.name}
                  {#if row.bot}<span class="soft">{t("seat.is-bot")}</span>{/if}
                  {#if row.status !== "in"}<span class="soft">
                      {statusText(row)}
                    </span>{/if}
                </th>
                {#if hasBegun}<td class="soft">{row.table ?? ""}</td><td>{scoreText(row)}</td>{/if}
                {#if event.organiser && !isOver}
                  <td class="tool">
                    {#if row.status === "in"}
                      <IconButton
                        icon="close"
                        label={t("event.remove", { name: row.name })}
                        onclick={() => ask("remove", row.name)}
                      />
                    {/if}
                  </td>
                {/if}
              </tr>
            {/each}
          </tbody>
        </table>
        {#if event.bots_net && !event.plan.same_deals}<p class="soft">
            {t("event.bots-net", { net: signed(event.bots_net) })}
          </p>{/if}
      </div>
    {/if}
    <div class="row wrap">
      <a class="button more" href="#/screen/{event.code}">{t("event.projector")}</a>
      <button class="button more" onclick={saveCsv}>{t("event.csv")}</button>
      {#if isOwn && !isOver}
        <button class="button more" onclick={() => (linking = true)}>{t("link.another")}</button>
      {/if}
      {#if event.you && !isOver && (!own || own.status === "in")}
        <button class="button more" onclick={() => ask("leave")}>{t("event.leave-yes")}</button>
      {/if}
    </div>
  {:else if !followed.failure}<p class="soft" role="status">{t("loading")}</p>{/if}
</Page>
{#if linking}<DeviceLink onclose={() => (linking = false)} />{/if}

<style>
  .join {
    align-items: end;
  }
  .place {
    font: 600 1.4rem var(--serif);
  }
  .tool {
    width: 40px;
    padding: 0;
  }
  .more {
    flex: 1 1 auto;
  }
</style>
