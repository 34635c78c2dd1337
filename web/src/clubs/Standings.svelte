<script lang="ts">
  import type { ClubPage, Season } from "../../generated/messages";
  import { day, list, t } from "../i18n.svelte";
  import { Polled } from "../online/polling.svelte";
  import { go } from "../route.svelte";
  import Choice from "../ui/Choice.svelte";
  import { confirm } from "../ui/confirm.svelte";
  import Failure from "../ui/Failure.svelte";
  import { download } from "../ui/files";
  import Icon from "../ui/Icon.svelte";
  import Select from "../ui/Select.svelte";
  import { Task } from "../ui/task.svelte";
  import { askClub } from "./api";
  import SeasonChoice from "./SeasonChoice.svelte";
  import SeasonTable from "./SeasonTable.svelte";

  let { club, number }: { club: ClubPage; number?: number } = $props();
  const polled = new Polled(() => askClub<Season>(club.code, "season", { season: number }), 15_000);
  const task = new Task();
  const season = $derived(polled.value);

  function rank(change: object) {
    const { number, ranking, least_deals } = season!;
    const body = { type: "rank", season: number, ranking, least_deals, ...change };
    void task.run(() => polled.take(() => askClub(club.code, "season", body)));
  }

  async function close() {
    const { number: n } = season!;
    if (
      !(await confirm({
        title: t("season.close"),
        text: t("season.close-about", { n }),
        yes: t("season.close"),
      }))
    )
      return;
    await askClub(club.code, "season", { type: "close", season: n });
    if (number === n) await polled.refresh();
    else go(`c/${club.code}/standings/${n}`);
  }

  async function save() {
    const sheet = await askClub<Blob>(club.code, "standings.csv", { season: season!.number });
    download(`twobad-season-${season!.number}.csv`, sheet, "text/csv");
  }
</script>

<SeasonChoice {club} section="standings" {number} />
<Failure text={polled.failure} />
{#if season}
  {#if season.champions.length}
    <p class="panel row champion">
      <Icon name="trophy" size={32} />
      <span class="grow">
        {t("season.champion", { n: season.champions.length, names: list(season.champions) })}
      </span>
    </p>
  {/if}
  <section class="panel stack">
    <div>
      <h2>{t("season.name", { n: season.number })}</h2>
      <p class="soft">
        {season.ended
          ? `${day(season.began)} – ${day(season.ended)}`
          : t("season.since", { day: day(season.began) })}
      </p>
      {#if season.ranking === "average"}<p class="soft">
          {t("season.needs", { n: season.least_deals })}
        </p>{/if}
    </div>
    <SeasonTable {club} {season} />
    {#if season.rows.length}
      <p class="soft">{t("season.key")}</p>
      <button class="button" onclick={() => task.run(save)}>{t("event.csv")}</button>
    {/if}
  </section>
  {#if club.you?.role === "organiser" && !season.ended}
    <section class="panel stack">
      <Choice
        label={t("season.ranking")}
        options={["points", "average"]}
        bind:value={() => season.ranking, (ranking) => rank({ ranking })}
        text={(it) => t(`season.${it}`)}
      />
      {#if season.ranking === "average"}
        <Select
          label={t("season.least")}
          options={[...new Set([1, 5, 10, 20, 50, 100, 200, season.least_deals])]}
          bind:value={() => season.least_deals, (least_deals) => rank({ least_deals })}
        />
      {/if}
      <button class="button" onclick={() => task.run(close)}>{t("season.close")}</button>
    </section>
  {/if}
  <Failure text={task.error} />
{/if}

<style>
  .champion {
    gap: 12px;
    border-color: var(--accent);
    color: var(--link);
    font: 600 1.3rem var(--serif);
    overflow-wrap: anywhere;
  }
</style>
