<!-- A club's first page: who is playing, the next night, the top of the standings and the latest results. -->
<script lang="ts">
  import { attendOwn } from "../events/following.svelte";
  import EventRow from "../events/EventRow.svelte";
  import { lengthText } from "../games";
  import { kindText } from "../events/words";
  import type { ClubPage } from "../../generated/messages";
  import { t } from "../i18n.svelte";
  import Invite from "../online/Invite.svelte";
  import TableRow from "../online/TableRow.svelte";
  import { goAfter } from "../route.svelte";
  import { isSlow } from "../table/slow";
  import Failure from "../ui/Failure.svelte";
  import { Task } from "../ui/task.svelte";
  import { askClub, awaitNight } from "./api";
  import FixtureCard from "./FixtureCard.svelte";
  import ResultRow from "./ResultRow.svelte";
  import SeasonTable from "./SeasonTable.svelte";

  let { club, isMember, refresh }: { club: ClubPage; isMember: boolean; refresh: () => unknown } = $props();
  const { settings, tables, events, night, season, results, asking, members } = $derived(club.front!);
  const task = new Task();
  const isHouseSlow = $derived(isSlow(settings));
  const onNow = $derived(events.map(({ code }) => code).join());

  const start = (clock?: number) =>
    task.run(() =>
      goAfter(askClub<{ code: string }>(club.code, "tables", { clock }).then(({ code }) => `t/${code}`)),
    );

  $effect(() => awaitNight(night?.next));
  $effect(() => void (onNow && attendOwn().catch(() => {})));
</script>

{#if asking}<a class="button primary" href="#/c/{club.code}/members">
    {t("club.n-asking", { n: asking })}
  </a>{/if}
{#if isMember && members === 1}
  <section class="panel stack">
    <Invite code={club.code} path="c/{club.code}" label={t("club.code")} />
  </section>
{/if}
<section class="panel stack">
  <div>
    <h2>{t(isMember ? "club.now" : "options.house-rules")}</h2>
    <p class="soft">{kindText({ settings })}{lengthText(settings)} · {t("club.n-members", { n: members })}</p>
  </div>
  {#if isMember}
    {#each events as event (event.code)}<EventRow {event} />{/each}
    {#each tables as table (table.code)}
      <TableRow {table} own={[...table.names, ...table.away].includes(club.you!.name)} />
    {:else}
      {#if !events.length}<p class="soft">{t("club.nobody")}</p>{/if}
    {/each}
    <div class="fields" style:--least="8rem">
      <button class="button primary" onclick={() => start(isHouseSlow ? 30 : undefined)}>
        {t("club.start-table")}
      </button>
      <button class="button" onclick={() => start(isHouseSlow ? undefined : 86400)}>
        {t("club.start-slow")}
      </button>
    </div>
    <Failure text={task.error} />
  {/if}
</section>
{#if night}
  <FixtureCard {club} {night} heading={t("night.next")} onchange={refresh} />
{:else if club.you?.role === "organiser"}
  <a class="button" href="#/c/{club.code}/calendar">{t("night.plan")}</a>
{/if}
<section class="panel stack">
  <h2>{t("season.name", { n: season.number })}</h2>
  <SeasonTable {club} {season} brief />
  {#if season.players}<a class="button" href="#/c/{club.code}/standings">{t("season.all")}</a>{/if}
</section>
{#if results.length}
  <section class="panel">
    <h2>{t("club.latest")}</h2>
    {#each results as result (result.id)}<ResultRow code={club.code} {result} />{/each}
  </section>
{/if}
