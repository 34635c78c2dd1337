<!-- A season's standings. A name opens that member's record against each of the others. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { ClubPage, Rivals, Season, SeasonRow } from "../../generated/messages";
  import { number, signed, t } from "../i18n.svelte";
  import { explain } from "../notices.svelte";
  import Failure from "../ui/Failure.svelte";
  import Sheet from "../ui/Sheet.svelte";
  import { askClub } from "./api";

  let { club, season, brief }: { club: ClubPage; season: Season; brief?: boolean } = $props();
  let chosen = $state.raw<SeasonRow>();
  const byAverage = $derived(season.ranking === "average");
  const rivalsOf = ({ member }: SeasonRow) =>
    askClub<Rivals>(club.code, "head-to-head", { season: season.number, member });
  const rivals = $derived(chosen && untrack(() => rivalsOf(chosen!)));
</script>

{#snippet form({ form }: SeasonRow)}
  <span class="form" role="img" aria-label="{t('season.form')}: {form.join(', ')}">
    {#each form as place, index (index)}<span class={{ first: place === 1 }}>{place}</span>{/each}
  </span>
{/snippet}

{#if season.rows.length}
  <div>
    <table class="standings reflows">
      <thead>
        <tr>
          <th>#</th><th class="left">{t("scores.player")}</th><th>{t("season.deals")}</th>
          <th>{t(`season.${season.ranking}`)}</th>
        </tr>
      </thead>
      <tbody>
        {#each season.rows as row (row.member)}
          {const score = $derived(byAverage ? row.average : row.points)}
          <tr class={{ you: row.member === club.you?.id }}>
            <td class="rank">{row.place ?? "–"}</td>
            <th scope="row" class="left who">
              <button onclick={() => (chosen = row)}>
                <span class="name">{row.name}</span>
                {#if row.gone}<small class="soft">{t("club.former")}</small>{/if}
                {#if !brief}{@render form(row)}{/if}
              </button>
            </th>
            <td class="soft">{number(row.deals)}</td>
            <td class={["score", { good: score > 0, bad: score < 0 }]}>{signed(score)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
{:else}<p class="soft">{t("season.empty")}</p>{/if}

{#if chosen}
  <Sheet title={chosen.name} onclose={() => (chosen = undefined)}>
    <ul class="plain-list figures">
      <li><strong>{signed(chosen.points)}</strong>{t("season.points")}</li>
      <li><strong>{signed(chosen.average)}</strong>{t("season.average")}</li>
      <li><strong>{number(chosen.wins)}/{number(chosen.played)}</strong>{t("season.wins")}</li>
    </ul>
    {#if chosen.form.length}<p class="soft">{t("season.form")} {@render form(chosen)}</p>{/if}
    <h3>{t("season.head-to-head")}</h3>
    {#await rivals then found}
      <div>
        <table class="reflows">
          <thead>
            <tr>
              <th>{t("season.against")}</th><th>{t("season.ahead")}</th><th>{t("season.level")}</th><th>
                {t("season.behind")}
              </th>
            </tr>
          </thead>
          <tbody>
            {#each found!.rivals as { name, ahead, level, behind } (name)}
              <tr><th scope="row">{name}</th><td>{ahead}</td><td>{level}</td><td>{behind}</td></tr>
            {/each}
          </tbody>
        </table>
      </div>
    {:catch error}<Failure text={explain(error)} />{/await}
  </Sheet>
{/if}

<style>
  .rank {
    width: 2em;
  }
  tbody .who {
    padding-block: 2px;
  }
  button {
    width: 100%;
    min-height: var(--touch);
    text-align: left;
  }
  .name {
    color: var(--link);
  }
  .score {
    font-weight: 700;
    white-space: nowrap;
  }
  .form {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
    padding-bottom: 3px;
  }
  .form span {
    min-width: 1.5em;
    padding: 0 3px;
    border-radius: 5px;
    background: var(--sunken);
    color: var(--soft);
    font-size: 0.72rem;
    font-weight: 600;
    text-align: center;
  }
  .form .first {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
