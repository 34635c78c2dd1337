<!-- One match, night or pad: its places, and its deals to review. -->
<script lang="ts">
  import type { ClubPage, ClubResult } from "../../generated/messages";
  import { date, signed, t } from "../i18n.svelte";
  import { confirm } from "../ui/confirm.svelte";
  import Failure from "../ui/Failure.svelte";
  import Icon from "../ui/Icon.svelte";
  import { Task } from "../ui/task.svelte";
  import { askClub } from "./api";
  import { resultTitle } from "./ResultRow.svelte";

  let { club, id }: { club: ClubPage; id: number } = $props();
  const task = new Task();
  let result = $state.raw<ClubResult>();

  async function ask(type = "look", before = result?.played ?? []) {
    const answer = await askClub<ClubResult>(club.code, "result", { result: id, type, skip: before.length });
    result = { ...answer, played: [...before, ...answer.played] };
  }

  async function toggle() {
    if (result!.void) return ask("restore", []);
    if (await confirm({ title: t("club.void"), text: t("club.void-about"), yes: t("club.void") }))
      await ask("void", []);
  }
  void task.run(ask);
</script>

{#if result}
  <section class="panel stack">
    <div>
      <h2>{resultTitle(result)}</h2>
      <p class="soft">{date(result.time)} · {t("season.name", { n: result.season })}</p>
      {#if result.void}<p class="bad" role="status">{t("club.is-void")}</p>{/if}
    </div>
    <div>
      <table class="reflows">
        <thead>
          <tr>
            <th>#</th><th class="left">{t("scores.player")}</th><th>{t("season.deals")}</th><th>
              {t("season.points")}
            </th>
          </tr>
        </thead>
        <tbody>
          {#each result.lines as { name, member, place, net, deals }, row (row)}
            <tr class={{ you: member === club.you?.id }}>
              <td class="rank">{place ?? "–"}</td>
              <th scope="row" class="left">
                {name ?? t("options.level")}
                {#if name && !member}<small class="soft">{t("club.not-member")}</small>{/if}
              </th>
              <td class="soft">{deals}</td>
              <td class={["rank", { good: net > 0, bad: net < 0 }]}>{signed(net)}</td>
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
    {#if club.you?.role === "organiser" && !result.closed}
      <button class="button" onclick={() => task.run(toggle)}>
        {t(result.void ? "club.restore" : "club.void")}
      </button>
    {/if}
  </section>
  <section class="panel">
    <h2>{t("season.deals")}</h2>
    {#each result.played as { number, seats, has_record } (number)}
      <svelte:element
        this={has_record ? "a" : "div"}
        class="row deal"
        href={has_record ? `#/deal/${club.code}.${id}.${number}` : undefined}
      >
        <span class="soft">{number}</span>
        <span class="grow seats">
          {#each seats as { name, payoff, you }, seat (seat)}
            <span class={{ you }}>
              {name ?? t("seat.is-bot")}
              <span class={{ good: payoff > 0, bad: payoff < 0 }}>{signed(payoff)}</span>
            </span>
          {/each}
        </span>
        {#if has_record}<Icon name="forward" size={16} />{/if}
      </svelte:element>
    {:else}<p class="soft">{t("club.deals-later")}</p>{/each}
  </section>
  {#if result.more}<button class="button" onclick={() => task.run(ask)}>{t("games.more")}</button>{/if}
{/if}
<Failure text={task.error} />

<style>
  h2 {
    overflow-wrap: anywhere;
  }
  section :global(.deal) {
    min-height: var(--touch);
    padding: 8px 0;
    border-bottom: 1px solid var(--line);
    color: inherit;
    text-decoration: none;
  }
  section :global(.deal:last-child) {
    border: 0;
  }
  .seats {
    display: flex;
    flex-wrap: wrap;
    gap: 0 14px;
    font-size: 0.88rem;
    overflow-wrap: anywhere;
  }
  .seats .you {
    font-weight: 700;
  }
</style>
